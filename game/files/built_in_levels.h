#pragma once

#include "game/core/phrase.h"

#include <QString>

#include <span>

namespace sortie {

/// A level that ships with Sortie. Its paths are resources, so a program that reads them links sortie_resources.
struct BuiltInLevel {
    QString path;
    QString solutionPath; ///< A replay that clears it from marker 1.
    Phrase title;
    Phrase description;
};

/// From gentle to expert.
std::span<const BuiltInLevel> builtInLevels();

/// Null for any other file.
const BuiltInLevel* builtInAt(const QString& path);

/// The one of them that the game opens on.
const BuiltInLevel& mainCourse();

} // namespace sortie
