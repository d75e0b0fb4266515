#pragma once

#include "editor/model/level_edit.h"

namespace sortie {

/// Stands a target on the ground under a cell, or on top of the rock that the cell is in. One that hangs goes to the
/// ceiling instead, and one that can do both to the nearer. With no such rock in that column it stays where it is put.
/// A slope is squared off only at the `pressed` cell, so that a row dragged over a hill leaves its shape alone.
void standOnGround(LevelEdit& edit, Cell cell, Glyph target, Cell pressed);
/// Erases whichever target is where standOnGround would put this one.
void liftTarget(LevelEdit& edit, Cell cell, Glyph target);
/// Like moveArea, but the targets that go without their rock are stood on the ground, if their place there is free.
/// Gives where the area's contents have ended up.
Area moveAndSnap(LevelEdit& edit, Area source, Area target, bool copies);

} // namespace sortie
