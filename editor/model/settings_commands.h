#pragma once

#include "editor/model/toolbox.h"

#include <functional>

/// Edits of a level's settings. Each finishes the stroke in progress first, and is one undo step.
namespace sortie::commands {

void changeSettings(Toolbox& toolbox, const Phrase& name, const std::function<void(LevelSettings&)>& change,
                    Document::Gesture gesture = Document::Gesture::None);
void setWideRules(Toolbox& toolbox, bool wide);
void renumberMarkers(Toolbox& toolbox);

} // namespace sortie::commands
