#pragma once

#include "game/core/geometry.h"

#include <vector>

namespace sortie::invaders {

inline constexpr int fieldWidth = 1024;
inline constexpr int fieldHeight = 576;

/// A block of invaders that sweeps from wall to wall. Each is known by its place, which it never leaves.
class Formation {
public:
    /// `look` chooses the kinds that are drawn, and means nothing to the rules.
    Formation(int columns, int rows, int look = 0);

    void move();
    void remove(Cell place);

    /// Column by column from the left, each from the top.
    const std::vector<Cell>& survivors() const { return m_survivors; }
    BoxF invader(Cell place) const;
    /// Around the survivors' places; there must be one.
    BoxF box() const;
    int look() const { return m_look; }

private:
    std::vector<Cell> m_survivors;
    PointF m_corner; ///< Of the first place, dead or alive.
    double m_speed = 3;
    bool m_dropsNext = false;
    int m_look = 0;
};

} // namespace sortie::invaders
