#pragma once

#include "game/scramble/level/level.h"

#include <span>
#include <string>
#include <string_view>

/// Columns as the undo history keeps them: a byte for each known glyph, and two for a run of any length.
namespace sortie {

void packColumn(std::span<const Glyph> glyphs, std::string& bytes);
/// Takes one column from the front of `bytes`, which was packed when the level had as many rows.
void unpackColumn(std::string_view& bytes, Level& level, int column);

} // namespace sortie
