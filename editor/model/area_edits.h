#pragma once

#include "editor/model/level_edit.h"

/// Edits of many cells at once. A block is a small level: a piece of the clipboard, or a stamp.
namespace sortie {

/// Whether a block's sky wipes out what is under it.
enum class BlockSky { Opaque, Clear };

/// Bit n of the result stands for marker n.
unsigned markersAmong(std::span<const Glyph> glyphs);

/// The nearest place where the whole area is in the level, or in columns that it can grow by.
Area fittedInto(const Level& level, Area area);
/// Each marker in it brings its stage's settings.
Level copyBlock(const Level& level, Area area);
Level withoutMarkers(Level block);

/// Markers in the block move here from wherever they were.
void placeBlock(LevelEdit& edit, const Level& block, Cell corner, BlockSky sky);
void moveArea(LevelEdit& edit, Area source, Area target, bool copies);
void fillArea(LevelEdit& edit, Area area, Glyph glyph);
/// Replaces the cells like `start` that are joined to it by their sides.
void floodFill(LevelEdit& edit, Cell start, Glyph glyph);
/// Gives the level the size, cells and settings of another. Only what differs is logged.
void turnInto(LevelEdit& edit, const Level& other);
/// Inserts columns that carry on the ground and ceiling where they are cut, so that no gap opens.
void stretchLevel(LevelEdit& edit, int before, int count);

} // namespace sortie
