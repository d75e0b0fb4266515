#pragma once

#include <QList>

class QAction;

namespace sortie {

class LevelStorage;

/// The entries of the File menu, with separators. They belong to the storage.
QList<QAction*> makeFileActions(LevelStorage& storage);

} // namespace sortie
