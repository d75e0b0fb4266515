#pragma once

#include "game/scramble/level/level.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace sortie {

/// One of a level's settings as files hold it: a comment line in terrain text, a property in a Tiled map.
struct Setting {
    QString key;   ///< Such as "name", "stage 1" or "stage 3 look".
    QString value; ///< One line, with no control characters.
};

QStringList settingKeys();

/// The settings that differ from the default, and those named in `evenIfDefault`.
QList<Setting> listSettings(LevelSettings settings, const QStringList& evenIfDefault = {});

/// False, changing nothing, if the key or the value is not understood.
bool applySetting(const Setting& setting, LevelSettings& settings);

/// The setting in a line such as "// stage 4: launch". Any other line is an ordinary comment.
std::optional<Setting> settingInLine(QStringView line);

/// Whether the line has a setting's key and a value that is not understood, and is no sentence either.
bool isMistypedSetting(QStringView line);

} // namespace sortie
