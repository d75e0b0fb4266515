#pragma once

#include "editor/model/toolbox.h"

#include <functional>

/// Edits of a level's settings. Each finishes the stroke in progress first, and is one undo step.
namespace sortie::commands {

void changeSettings(Toolbox& toolbox, const Phrase& name, const std::function<void(LevelSettings&)>& change,
                    Document::Gesture gesture = Document::Gesture::None);
void setWideRules(Toolbox& toolbox, bool wide);
/// Numbers the markers from 1, left to right, and gives each number the settings that its marker had. One that was
/// given twice gets a number of its own if there are enough to go round, and is otherwise removed.
void renumberMarkers(Toolbox& toolbox);

} // namespace sortie::commands
