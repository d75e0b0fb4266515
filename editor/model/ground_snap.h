#pragma once

#include "editor/model/level_edit.h"

namespace sortie {

/// A target cannot stand on a slope.
enum class OnSlope { SquareOff, Skip };

/// Stands a target on the ground under a cell, or on top of the rock that the cell is in.
/// With no ground in that column it stays where it is put.
void standOnGround(LevelEdit& edit, Cell cell, Glyph target, OnSlope onSlope);

} // namespace sortie
