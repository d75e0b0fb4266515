#pragma once

#include "editor/model/level_edit.h"

/// What makes good the places where two pieces of a course have come to meet.
namespace sortie {

/// Slopes the ground and the ceiling where a column meets the one before it. Only the side with more rock is cut back,
/// so nothing is buried and no passage narrows. Buildings stay square.
void fitJoin(LevelEdit& edit, int column);

/// Puts a marker or a checkpoint in a cell's column, in the nearest row from which a ship can set off.
void placeStart(LevelEdit& edit, Cell near, Glyph start);
/// Moves those in these columns whose ship would start in rock.
void freeStarts(LevelEdit& edit, Area columns);

} // namespace sortie
