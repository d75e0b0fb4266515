#pragma once

#include "editor/model/stage_spans.h"
#include "editor/model/toolbox.h"

/// Commands on a stage, given by a column in it. Each edit is one undo step and leaves its result selected. One that
/// cannot be made is announced by Toolbox::refused. In a level without markers they do nothing.
namespace sortie::commands {

void selectStage(Toolbox& toolbox, int column);
/// Whether the selection is exactly one of several stages.
bool isStageSelected(const Toolbox& toolbox);

/// Takes the stage past so many others: to the right, or to the left if negative.
void moveStage(Toolbox& toolbox, int column, int places);
/// The copy goes in front of the stage that is so many places on; with 1, right behind its original.
void duplicateStage(Toolbox& toolbox, int column, int places = 1);
void deleteStage(Toolbox& toolbox, int column);

} // namespace sortie::commands
