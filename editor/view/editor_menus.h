#pragma once

#include "editor/view/canvas.h"
#include "editor/view/command_set.h"
#include "game/core/game.h"

/// What is in each of the editor's menus.
namespace sortie {

/// Tells the user why a command did nothing.
using Refuse = std::function<void(const QString& reason)>;

QMenu* makeEditMenu(CommandSet& set, Toolbox& toolbox, const Refuse& refuse);
QMenu* makeViewMenu(CommandSet& set, Canvas& canvas);
QMenu* makeLevelMenu(CommandSet& set, Canvas& canvas, const Refuse& refuse);
/// `fly` gets a setup that says only where to start.
void addTestFlights(CommandSet& set, QMenu* menu, Toolbox& toolbox, const std::function<void(Setup)>& fly);

} // namespace sortie
