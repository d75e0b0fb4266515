#pragma once

#include "game/core/random.h"
#include "game/scramble/level/level.h"

#include <cstdint>
#include <vector>

namespace sortie::test {

/// Solid rock from which boxes are cut. A cell keeps a slope or a half wall if no box has touched that much of it.
class Carving {
public:
    explicit Carving(int columns);
    void cut(const Box& box);
    Level level(Random& random) const;

private:
    int m_columns;
    std::vector<std::uint8_t> m_touched; ///< For each cell, a bit for each shape of rock.
};

} // namespace sortie::test
