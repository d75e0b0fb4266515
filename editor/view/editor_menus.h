#pragma once

#include "editor/view/canvas.h"
#include "editor/view/command_set.h"
#include "game/core/game.h"

/// What is in each of the editor's menus. Each gives back the actions that are also shown elsewhere.
namespace sortie {

struct EditMenu {
    EditMenu(CommandSet& set, Canvas& canvas);
    QMenu* menu;
    QAction *undo, *redo, *cut, *copy, *paste, *insert, *erase, *flipHorizontally, *flipVertically;
    QAction *stamp, *stamps, *saveStamp;
    QMenu* stageMenu;

private:
    void addStampCommands(CommandSet& set, Canvas& canvas);
    void addStageCommands(CommandSet& set, Toolbox& toolbox);
};

struct ViewMenu {
    ViewMenu(CommandSet& set, Canvas& canvas);
    QMenu* menu;
    QAction *zoomIn, *zoomOut, *zoomFit;
};

struct LevelMenu {
    /// `startFlight` gets a setup that says only where to start.
    LevelMenu(CommandSet& set, Canvas& canvas, const std::function<void(Setup)>& startFlight);
    QMenu* menu;
    QList<QAction*> tools;
    QAction *snap, *insertColumns, *insertMany, *deleteColumns, *resize, *fly, *flyStage, *flyHere;

private:
    void addTools(CommandSet& set, Toolbox& toolbox);
    void addColumnCommands(CommandSet& set, Canvas& canvas);
    void addTestFlights(CommandSet& set, Toolbox& toolbox, const std::function<void(Setup)>& startFlight);
};

} // namespace sortie
