#pragma once

#include "game/core/game.h"

#include <QStringList>

class QWidget;

namespace sortie {

/// Null if cancelled.
const GameInfo* chooseGame(const GameInfo& current, QWidget* parent);

/// The path of a built-in or recent level or set, an empty one for a random course, or nothing if cancelled.
std::optional<QString> chooseLevel(const QString& currentPath, const QStringList& recentPaths, QWidget* parent);

} // namespace sortie
