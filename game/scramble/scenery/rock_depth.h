#pragma once

#include "game/scramble/level/metrics.h"

#include <array>

namespace sortie::scramble {

/// The solid parts of a cell and its eight neighbours, row by row.
using Neighbourhood = std::array<Solid, 9>;

/// How far each point of a cell lies from the nearest air, in world pixels. The lit edge is a function of this,
/// which is what carries it unbroken round corners and from one cell into the next.
class RockDepth {
public:
    static constexpr float deep = 20;

    explicit RockDepth(const Neighbourhood& neighbourhood);
    /// Negative in the cell's own air. x runs from 0 to cellWidth, y from 0 to cellHeight.
    float at(float x, float y) const;

private:
    static constexpr int spacing = 2;
    std::array<std::array<float, cellWidth / spacing + 2>, cellHeight / spacing + 2> m_samples{};
};

} // namespace sortie::scramble
