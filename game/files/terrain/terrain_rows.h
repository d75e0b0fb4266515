#pragma once

#include "game/files/file_error.h"
#include "game/scramble/level/level.h"

#include <functional>
#include <optional>
#include <vector>

namespace sortie {

inline constexpr int maxUnknownKinds = 8;

/// The glyph that a typed character means, look-alikes included.
Glyph typedGlyph(char32_t character);
/// The glyph of a text that is exactly one cell.
std::optional<Glyph> glyphFromText(QStringView text);
QString glyphText(Glyph glyph);

/// Whether a line holds two or more different unknown characters, as a title or a ruler does.
bool looksLikeTitle(QStringView line);
/// Over half of its cells are sky or solid.
bool isMostlyTerrain(QStringView line);

/// Makes an error about an index into the rows' text, which need not be the file's text.
using ErrorAt = std::function<FileError(const QString& cause, qsizetype index)>;

/// A grid of exactly the rows in the text.
Level parseRows(QStringView text, const ErrorAt& errorAt);
/// One line for each row, with sky rows added below up to `rows`.
QString formatRows(const Level& level, int rows);

/// Throws FileError if a level of this size is past the limits.
void requireLevelSize(qint64 columns, qint64 rows);
/// Throws FileError for a level that would be refused when read, so that no such file is written.
/// Returns its kinds of unknown character.
std::vector<Glyph> requireReadable(const Level& level);

} // namespace sortie
