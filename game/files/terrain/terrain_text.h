#pragma once

#include "game/files/level_file.h"

namespace sortie {

/// Reads JavaScript or plain rows, as the content says. Sky fills up to `minimumRows`.
LevelFile parseTerrain(const QString& text, int minimumRows = playRows);

/// As `.js`.
QString formatScript(const Level& level, const KeptText& kept = {});
/// As `.txt`. Comments are kept; a script's other code has no place in it.
QString formatPlain(const Level& level, const KeptText& kept = {}, int minimumRows = playRows);

/// The level alone, as `.txt`.
QString levelToText(const Level& level);
Level levelFromText(const QString& text);

/// For the clipboard: no settings, and only the rows that there are.
QString rowsToText(const Level& level);
LevelFile parsePasted(const QString& text);

} // namespace sortie
