#pragma once

#include "game/files/file_error.h"
#include "game/files/terrain/script_string.h"
#include "game/scramble/level/level.h"

#include <optional>
#include <vector>

namespace sortie {

inline constexpr int maxUnknownKinds = 8;

/// The glyph that a typed character means, look-alikes included.
Glyph typedGlyph(char32_t character);
/// The glyph of a text that is exactly one cell.
std::optional<Glyph> glyphFromText(QStringView text);
QString glyphText(Glyph glyph);

/// Calls `visit(glyph, index)` for each cell of the line. Variation selectors take none.
template <typename Visit>
void forEachCell(QStringView line, const Visit& visit) {
    const char16_t* const units = line.utf16();
    for (qsizetype at = 0, size = line.size(); at < size; ++at) {
        const qsizetype start = at;
        char32_t character = units[at];
        if (QChar::isHighSurrogate(character) && at + 1 < size && QChar::isLowSurrogate(units[at + 1]))
            character = QChar::surrogateToUcs4(units[start], units[++at]);
        const bool common = Glyph{character} == Glyph::Sky || Glyph{character} == Glyph::Ground;
        if (common || ((character < 0xfe00 || character > 0xfe0f) && (character < 0xe0100 || character > 0xe01ef)))
            visit(common ? Glyph{character} : typedGlyph(character), start);
    }
}

/// What text editors indent with, and leave at the end of a line.
inline bool isPadding(QChar unit) {
    return unit == u' ' || unit == u'\t';
}

/// The text that holds the rows: a whole file, or a string in it.
class RowSource {
public:
    explicit RowSource(QStringView file, const ScriptString* string = nullptr)
        : text(string != nullptr ? QStringView(string->value) : file), m_file(file), m_string(string) {}

    bool isScript() const { return m_string != nullptr; }
    /// These take an index into `text`, and tell its place in the file.
    FileError error(const QString& cause, qsizetype index) const { return {cause, m_file, inFile(index)}; }
    qint64 lineOf(qsizetype index) const { return 1 + m_file.left(inFile(index)).count(u'\n'); }

    QStringView text;

private:
    qsizetype inFile(qsizetype index) const { return isScript() ? m_string->sourceOf(index) : index; }

    QStringView m_file;
    const ScriptString* m_string;
};

struct PlacedRow {
    QStringView text; ///< Within the source's text.
    int row = 0;
};

/// A grid that ends with the last of the rows, or has `minimumRows`.
Level parseRows(const RowSource& source, const std::vector<PlacedRow>& rows, int columns, int minimumRows);
/// One line for each row, with sky rows added below up to `rows`.
QString formatRows(const Level& level, int rows);

/// Throws FileError if a level of this size is past the limits.
void requireLevelSize(qint64 columns, qint64 rows);
/// Throws FileError for a level that would be refused when read, so that no such file is written.
/// Returns its kinds of unknown character.
std::vector<Glyph> requireReadable(const Level& level);

} // namespace sortie
