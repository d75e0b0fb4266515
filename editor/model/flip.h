#pragma once

#include "editor/model/area.h"

namespace sortie {

enum class Flip { Horizontal, Vertical };

Glyph flipped(Glyph glyph, Flip flip);
Footing flipped(Footing footing, Flip flip);
/// Mirrors the cells and their slopes, so a second flip takes the first back. False if they are as they were.
bool flipArea(Level& level, Area area, Flip flip);

} // namespace sortie
