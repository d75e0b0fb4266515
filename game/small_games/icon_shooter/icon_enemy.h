#pragma once

#include "game/core/geometry.h"
#include "game/core/random.h"

#include <cstdint>

namespace sortie::icon_shooter {

inline constexpr int fieldWidth = 800;
inline constexpr int fieldHeight = 400;
inline constexpr int hitsToKill = 6;

enum class Kind : std::uint8_t { Bird, Hippo, Dice };

struct Enemy {
    Kind kind = Kind::Bird;
    PointF centre;
    PointF velocity;
    int hits = 0;
    int age = 0;
    int flashLeft = 0;

    /// Just off the right edge.
    static Enemy entering(Kind kind, Random& random);

    void move(PointF player, Random& random);
    bool isGone() const;
    BoxF box() const;
    /// In degrees anticlockwise, which lowers the head of one that faces left.
    double tilt() const;
};

} // namespace sortie::icon_shooter
