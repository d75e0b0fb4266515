#pragma once

#include "game/core/phrase.h"

#include <QString>
#include <QStringList>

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

/// The built-in sets. The game opens on the first.
QString campaignPath();
QString classicSetPath();
Phrase titleOfBuiltInSet(const QString& path);
/// Replays for the title to show.
QStringList campaignDemos();

/// The tutorial's course, among the classic levels.
const BuiltInLevel& mainCourse();

} // namespace sortie
