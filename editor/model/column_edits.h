#pragma once

#include "editor/model/level_edit.h"
#include "game/scramble/level/stages.h"

#include <optional>

/// Edits that take whole columns out of a course or put them in. They leave no gap and overwrite nothing, fit the
/// joins, keep the markers numbered in order, and never let the course start later than it did.
namespace sortie {

/// Whether an area is some of a level's columns, from top to bottom.
bool isStretchOf(const Level& level, Area area);

Phrase tooManyColumns();
/// The limit that a level would pass with the block in it, if any.
std::optional<Phrase> whyNotInsert(const Level& level, const Level& block);

void moveColumns(LevelEdit& edit, Area source, Area target);
/// The block must fit. Above and below a low one, the new columns carry on what is beside them. Each marker in it
/// begins another stage, with the settings that it has in the block.
void insertBlock(LevelEdit& edit, const Level& block, Cell corner);
void cutOutColumns(LevelEdit& edit, Area stretch);

} // namespace sortie
