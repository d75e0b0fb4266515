#pragma once

#include "editor/view/command_set.h"

namespace sortie {

class LevelStorage;

struct FileMenu {
    /// Saving and exporting wait until `hasLevel`.
    FileMenu(CommandSet& set, LevelStorage& storage, const std::function<bool()>& hasLevel);
    QMenu* menu;
    QAction *startNew, *open, *endOfOpening, *save, *exportAgain;
};

} // namespace sortie
