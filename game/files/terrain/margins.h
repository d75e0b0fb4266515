#pragma once

#include "game/files/level_file.h"
#include "game/files/terrain/terrain_rows.h"

namespace sortie {

/// A text without what mail, listings and joined files leave on the lines of a level. Every line keeps its number.
struct BareText {
    QString text;
    ReadingNotes notes;
};

/// Quick, and false for a clean text.
bool mayHaveMargins(QStringView text);
/// Takes off stray BOMs, and the quote marks, row numbers and borders that all the rows have.
/// Throws FileError if it is not clear where the rows begin.
BareText withoutMargins(const QString& text);
/// For a text whose rows are beyond doubt.
QString withoutBomsBeforeComments(const QString& text);

/// Whether most of the rows open with a quote mark, a border or the next number.
bool keepsMargin(const std::vector<PlacedRow>& rows);

} // namespace sortie
