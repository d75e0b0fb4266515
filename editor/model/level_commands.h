#pragma once

#include "editor/model/toolbox.h"

/// Edits made from a menu or a key. Each finishes the stroke in progress first, and is one undo step.
namespace sortie::commands {

/// The selection, or else the pointer's cell.
Area subject(const Toolbox& toolbox);

void erase(Toolbox& toolbox);
/// Flips the selection, or else what is in hand.
void flip(Toolbox& toolbox, Flip flip);
void nudgeSelection(Toolbox& toolbox, int right, int down);

/// If the level would be too long, Toolbox::refused says so.
void insertColumns(Toolbox& toolbox, int before, int count);
/// Those of the subject.
void deleteColumns(Toolbox& toolbox);
void resize(Toolbox& toolbox, int columns, int rows);

} // namespace sortie::commands
