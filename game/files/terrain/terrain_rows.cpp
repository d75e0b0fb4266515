#include "game/files/terrain/terrain_rows.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

struct RowText {
    Q_DECLARE_TR_FUNCTIONS(TerrainRows)

public:
    static QString noRows() { return tr("There are no rows of terrain."); }
    static QString tooWide() { return tr("The level is wider than the limit of 100,000 columns."); }
    static QString tooHigh() { return tr("The level is higher than the limit of 64 rows."); }
    static QString tab() { return tr("There is a tab in a row. Use one space for each cell of sky."); }
    static QString halfCharacter() { return tr("There is half of a character in a row."); }
    static QString notTerrain() { return tr("There are over 8 kinds of unknown character, so this is not terrain."); }
    static QString tooManyUnknown() {
        return tr("The level has over 8 kinds of unknown character and could not be opened again. Erase some first.");
    }
};

class UnknownKinds {
public:
    UnknownKinds() { m_recent.fill(Glyph::Sky); }

    /// Returns how many kinds there are now.
    qsizetype note(Glyph glyph) {
        Glyph& recent = m_recent[static_cast<char32_t>(glyph) % m_recent.size()];
        if (std::exchange(recent, glyph) != glyph && roleOf(glyph) == Role::Unknown &&
            std::find(m_kinds.begin(), m_kinds.end(), glyph) == m_kinds.end())
            m_kinds.push_back(glyph);
        return std::ssize(m_kinds);
    }
    const std::vector<Glyph>& kinds() const { return m_kinds; }

private:
    std::vector<Glyph> m_kinds;
    std::array<Glyph, 64> m_recent; ///< Spares most cells the search of the glyph table.
};

bool canBeCell(Glyph glyph) {
    const auto character = static_cast<char32_t>(glyph);
    return character != U'\t' && character != U'\n' && character != U'\r' && !QChar::isSurrogate(character);
}

} // namespace

Glyph typedGlyph(char32_t character) {
    constexpr char32_t toFullWidth = U'Ａ' - U'A';
    if (character == U' ' || character == U'\u00a0')
        return Glyph::Sky;
    if (character == U'◯' || character == U'〇')
        return Glyph::HalfWall;
    char32_t wide = character < 0x80 ? character + toFullWidth : character;
    if (wide >= U'ａ' && wide <= U'ｚ')
        wide -= U'ａ' - U'Ａ';
    return Glyph{wide != character && roleOf(Glyph{wide}) != Role::Unknown ? wide : character};
}

std::optional<Glyph> glyphFromText(QStringView text) {
    std::vector<Glyph> cells;
    forEachCell(text.left(16), [&](Glyph glyph, qsizetype) { cells.push_back(glyph); });
    return cells.size() == 1 && canBeCell(cells.front()) ? std::optional(cells.front()) : std::nullopt;
}

QString glyphText(Glyph glyph) {
    return QStringView(QChar::fromUcs4(static_cast<char32_t>(glyph))).toString();
}

Level parseRows(const RowSource& source, const std::vector<PlacedRow>& rows, int columns, int minimumRows) {
    if (rows.empty())
        throw FileError(RowText::noRows());
    Level level(std::min(columns, maxColumns), std::clamp(rows.back().row + 1, minimumRows, maxRows));
    UnknownKinds unknown;
    for (const PlacedRow& row : rows) {
        const qsizetype start = row.text.data() - source.text.data();
        if (row.row >= maxRows)
            throw source.error(RowText::tooHigh(), start);
        Cell cell{0, row.row};
        forEachCell(row.text, [&](Glyph glyph, qsizetype index) {
            if (cell.column == maxColumns)
                throw source.error(RowText::tooWide(), start + index);
            if (glyph != Glyph::Sky) {
                if (!canBeCell(glyph))
                    throw source.error(glyph == Glyph{U'\t'} ? RowText::tab() : RowText::halfCharacter(),
                                       start + index);
                if (unknown.note(glyph) > maxUnknownKinds)
                    throw source.error(RowText::notTerrain(), start + index);
                level.set(cell, glyph);
            }
            ++cell.column;
        });
    }
    requireLevelSize(columns, level.rows());
    return level;
}

QString formatRows(const Level& level, int rows) {
    rows = std::max(rows, level.rows());
    // Room for two units a cell; pages that are never touched cost nothing.
    QString text((level.columns() * qsizetype{2} + 1) * rows, Qt::Uninitialized);
    QChar* end = text.data();
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < level.columns(); ++column) {
            const auto character = static_cast<char32_t>(level.at({column, row}));
            if (QChar::requiresSurrogates(character)) {
                *end++ = QChar::highSurrogate(character);
                *end++ = QChar::lowSurrogate(character);
            } else {
                *end++ = static_cast<char16_t>(character);
            }
        }
        *end++ = u'\n';
    }
    text.truncate(end - text.constData());
    return text;
}

void requireLevelSize(qint64 columns, qint64 rows) {
    if (columns > maxColumns)
        throw FileError(RowText::tooWide());
    if (rows > maxRows)
        throw FileError(RowText::tooHigh());
    if (columns < 1 || rows < 1)
        throw FileError(RowText::noRows());
}

std::vector<Glyph> requireReadable(const Level& level) {
    requireLevelSize(level.columns(), level.rows());
    UnknownKinds unknown;
    for (int column = 0; column < level.columns(); ++column)
        for (const Glyph glyph : level.column(column))
            if (unknown.note(glyph) > maxUnknownKinds)
                throw FileError(RowText::tooManyUnknown());
    return unknown.kinds();
}

} // namespace sortie
