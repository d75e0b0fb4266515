#include "game/files/terrain/margins.h"

#include "game/files/file_reading.h"
#include "game/files/terrain/script_scanner.h"
#include "game/files/terrain/text_lines.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace sortie {
namespace {

constexpr QStringView borderBars = u"|｜│┃║";

/// What a line opens with, after any indent.
struct Opening {
    enum class Kind : std::uint8_t { None, Quote, Number, Border };

    static constexpr int usualField = 32;

    /// Only the first `field` characters count.
    explicit Opening(QStringView line, int field = usualField) {
        line = line.left(field);
        const qsizetype indent = std::find_if_not(line.begin(), line.end(), isPadding) - line.begin();
        for (end = indent; end < line.size() && line[end].isDigit() && digits < 6; ++end, ++digits)
            number = number * 10 + line[end].digitValue();
        if (digits > 0)
            kind = Kind::Number;
        else if (end < line.size() && (line[end] == u'>' || line[end] == u'＞' || borderBars.contains(line[end])))
            kind = borderBars.contains(line[end++]) ? Kind::Border : Kind::Quote;
    }

    /// Rows are counted from the top or from the ground.
    bool follows(const Opening& above) const {
        return kind != Kind::None && kind == above.kind &&
               (kind != Kind::Number || std::abs(number - above.number) == 1);
    }

    Kind kind = Kind::None;
    qsizetype end = 0;
    int digits = 0;
    int number = 0;
};

/// Whole lines, one after the other, that open alike. Empty lines may lie between them.
struct MarginRun {
    qsizetype start = 0;
    qsizetype end = 0;
    int lines = 0;
    Opening::Kind kind = Opening::Kind::None;
    int field = Opening::usualField;
};

qsizetype rockIn(QStringView text) {
    return text.count(u'■') + text.count(u'●');
}

/// Whether the line would be torn from its level if the lines beside it moved.
bool isRowOfItsOwn(QStringView line) {
    const std::deque<TextLine> surveyed = surveyLines(line);
    return !surveyed.empty() && surveyed.front().look == LineLook::Row && surveyed.front().ink > 2;
}

/// The run that holds the level: over half of the rock, and all the rows that touch each other.
std::optional<MarginRun> runWithLevel(QStringView text, int field) {
    MarginRun run;
    MarginRun best;
    qsizetype mostRock = 0;
    const auto endRun = [&] {
        // Markers can stand one above the other too, but there are only so many.
        const int fewest = run.kind == Opening::Kind::Number ? stageCount + 1 : 2;
        if (const qsizetype rock = run.lines < fewest ? 0 : rockIn(text.sliced(run.start, run.end - run.start));
            rock > mostRock) {
            mostRock = rock;
            best = run;
        }
    };
    Opening above({});
    forEachLine(text, [&](QStringView line) {
        if (line.isEmpty())
            return;
        const Opening opening(line, field);
        const qsizetype start = line.data() - text.data();
        if (!opening.follows(std::exchange(above, opening))) {
            endRun();
            run = {start, start, 0, opening.kind, field};
        }
        run.end = start + line.size();
        ++run.lines;
    });
    endRun();
    if (mostRock == 0 || 2 * mostRock <= rockIn(text))
        return std::nullopt;
    const QStringView before = text.left(std::max<qsizetype>(best.start - 1, 0));
    if (isRowOfItsOwn(before.sliced(before.lastIndexOf(u'\n') + 1)) || isRowOfItsOwn(lineAt(text.mid(best.end + 1), 0)))
        return std::nullopt;
    // In a script's string they are cells to the tutorial's game.
    if (const auto declaration = findTerrainDeclaration(text);
        declaration && (declaration->value < best.start || declaration->value > best.end))
        return std::nullopt;
    return best;
}

/// A marker that touches its row's number looks like one more digit, so numbers of a fixed width are tried too.
std::optional<MarginRun> runWithLevel(QStringView text) {
    std::optional<MarginRun> longest;
    for (const int field : {Opening::usualField, 2, 3})
        if (const auto run = runWithLevel(text, field); run && (!longest || run->lines > longest->lines))
            longest = run;
    return longest;
}

/// Takes the openings off the lines of a run, with what parts them from the rows.
class MarginCutter {
public:
    MarginCutter(QStringView text, const MarginRun& run)
        : m_text(text), m_run(run), m_lines(text.sliced(run.start, run.end - run.start)) {
        forEachLine(m_lines, [this](QStringView line) {
            const Opening opening = openingOf(line);
            m_mostDigits = std::max(m_mostDigits, opening.digits);
        });
        m_numbersArePadded = findPadding();
        forEachLine(m_lines, [this](QStringView line) { narrowSeparator(afterOpening(line)); });
        m_hasRightBorder = all([this](QStringView line) {
            const QStringView row = afterSeparator(line).trimmed();
            return !row.isEmpty() && borderBars.contains(row.back());
        });
    }

    QString cut() const {
        QString bare = m_text.left(m_run.start).toString();
        forEachLine(m_lines, [&](QStringView line) { bare.append(rowIn(line)).append(u'\n'); });
        return std::move(bare.append(m_text.mid(m_run.end + 1)));
    }

private:
    Opening openingOf(QStringView line) const { return Opening(line, m_run.field); }

    template <typename Test>
    bool all(const Test& test) const {
        bool holds = true;
        forEachLine(m_lines, [&](QStringView line) { holds = holds && (line.isEmpty() || test(line)); });
        return holds;
    }

    /// Whether spaces follow the shorter numbers to line the rows up, which matters only if spaces are also sky.
    bool findPadding() const {
        const qsizetype firstEnd = openingOf(lineAt(m_lines, 0)).end;
        if (m_run.kind != Opening::Kind::Number ||
            all([&](QStringView line) { return openingOf(line).end == firstEnd; }))
            return false;
        std::array fewestSpaces{m_lines.size(), m_lines.size()};
        forEachLine(m_lines, [&](QStringView line) {
            const Opening opening = openingOf(line);
            const QStringView rest = withoutPunctuation(line.sliced(opening.end));
            const auto* cell = std::find_if(rest.begin(), rest.end(), [](QChar unit) { return unit != u' '; });
            if (qsizetype& fewest = fewestSpaces[int{opening.digits == m_mostDigits}]; cell != rest.end())
                fewest = std::min<qsizetype>(fewest, cell - rest.begin());
        });
        if (fewestSpaces[0] <= fewestSpaces[1])
            return false;
        const QStringView top = lineAt(m_lines, 0);
        if (m_lines.contains(u'\u3000') || all([&](QStringView line) { return line.size() == top.size(); }))
            return true;
        if (all([&](QStringView line) { return line.size() - openingOf(line).end == top.size() - firstEnd; }))
            return false;
        throw FileError(QCoreApplication::translate("RowBlock", "The row numbers differ in width, so it is not clear "
                                                                "where the rows begin. Delete the numbers."),
                        m_text, m_run.start);
    }

    static QStringView withoutPunctuation(QStringView rest) {
        // A second dot would show that dots are the sky.
        const bool has = !rest.isEmpty() && QStringView(u":：.)").contains(rest.front()) && !rest.startsWith(u"..");
        return rest.sliced(int{has});
    }

    QStringView afterOpening(QStringView line) const {
        const Opening opening = openingOf(line);
        const QStringView rest = line.sliced(opening.end);
        if (opening.kind != Opening::Kind::Number)
            return rest;
        return withoutPunctuation(rest).mid(m_numbersArePadded ? m_mostDigits - opening.digits : 0);
    }

    /// To the spaces that all the rows have. A row of sky may have lost its own.
    void narrowSeparator(QStringView rest) {
        const qsizetype spaces = std::find_if_not(rest.begin(), rest.end(), isPadding) - rest.begin();
        if (spaces < rest.size())
            m_separator = std::min(m_separator, spaces);
    }

    QStringView afterSeparator(QStringView line) const { return afterOpening(line).mid(m_separator); }

    QStringView rowIn(QStringView line) const {
        QStringView row = afterSeparator(line);
        if (m_run.kind != Opening::Kind::Border || !m_hasRightBorder || row.isEmpty())
            return row;
        row.truncate(row.trimmed().end() - row.begin() - 1);
        for (qsizetype space = 0; space < m_separator && row.endsWith(u' '); ++space)
            row.chop(1);
        return row;
    }

    QStringView m_text;
    MarginRun m_run;
    QStringView m_lines;
    int m_mostDigits = 0;
    bool m_numbersArePadded = false;
    qsizetype m_separator = m_lines.size();
    bool m_hasRightBorder = false;
};

Phrase marginNote(Opening::Kind kind) {
    if (kind == Opening::Kind::Quote)
        return phrase("Margins", "The quote marks from line %1 on are left out.");
    return kind == Opening::Kind::Number ? phrase("Margins", "The row numbers from line %1 on are left out.")
                                         : phrase("Margins", "The borders from line %1 on are left out.");
}

/// Joining files leaves a BOM where the second began. One in a comment or in code is left alone.
QString withoutStrayBoms(QStringView text) {
    QString bare;
    forEachLine(text, [&](QStringView line) {
        while (line.startsWith(QChar::ByteOrderMark))
            line = line.sliced(1);
        const bool amongCells = !line.trimmed().startsWith(u"//") && (line.contains(u'\u3000') || rockIn(line) > 0);
        bare.append(amongCells ? line.toString().remove(QChar::ByteOrderMark) : line.toString()).append(u'\n');
    });
    return bare;
}

} // namespace

bool mayHaveMargins(QStringView text) {
    return text.contains(QChar::ByteOrderMark) || runWithLevel(text);
}

BareText withoutMargins(const QString& text) {
    // Enough for a numbered and framed level in the answer to an answer.
    constexpr int mostMargins = 6;
    BareText bare{withoutStrayBoms(text), {}};
    for (int margin = 0; margin < mostMargins; ++margin) {
        const std::optional<MarginRun> run = runWithLevel(bare.text);
        if (!run)
            break;
        Phrase note = marginNote(run->kind).arg(RowSource(bare.text).lineOf(run->start));
        if (bare.notes.empty() || std::string_view(bare.notes.back().source) != note.source)
            bare.notes.push_back(std::move(note));
        bare.text = MarginCutter(bare.text, *run).cut();
    }
    return bare;
}

QString withoutBomsBeforeComments(const QString& text) {
    QString bare;
    forEachLine(text,
                [&](QStringView line) { bare.append(line.sliced(int{line.startsWith(u"\ufeff//")})).append(u'\n'); });
    return bare;
}

bool keepsMargin(const std::vector<PlacedRow>& rows) {
    std::size_t alike = 1;
    for (std::size_t row = 1; row < rows.size(); ++row)
        alike += Opening(rows[row].text).follows(Opening(rows[row - 1].text)) ? 1 : 0;
    return alike > 2 && 2 * alike > rows.size();
}

} // namespace sortie
