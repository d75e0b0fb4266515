#include "game/files/terrain/row_block.h"

#include "game/files/file_reading.h"
#include "game/files/terrain/text_lines.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <climits>
#include <tuple>

namespace sortie {
namespace {

/// The start, among unknown characters that stand for sky.
bool isDotted(const TextLine& line) {
    return line.look == LineLook::Odd && line.hasStart;
}

/// Lines are named by their index among those that are not empty. The block is `m_first` to `m_last`.
class BlockFinder {
public:
    explicit BlockFinder(const RowSource& source) : m_source(source), m_lines(surveyLines(source.text)) {}

    RowBlock find(int minimumRows) {
        const bool declared = !m_source.isScript() && obeyMarks();
        const bool written = takeWrittenForm();
        if (!written) {
            ignoreStraySpaces();
            learnHabits();
            if (!declared && !m_source.isScript())
                chooseLines();
        }
        if (count() < 1)
            return {};
        placeRows();
        if (!declared)
            noteDoubts(written, minimumRows);
        return std::move(m_block);
    }

private:
    int size() const { return static_cast<int>(m_lines.size()); }
    int count() const { return m_last - m_first + 1; }
    QStringView textOf(int at) const { return m_source.text.sliced(m_lines[at].start, m_lines[at].size); }
    qint64 lineInFile(int at) const { return m_source.lineOf(m_lines[at].start); }
    /// How many rows lower the second line stands, if empty lines are sky.
    int drop(int upper, int lower) const {
        return (m_lines[lower].number - m_lines[upper].number + m_spacing - 1) / m_spacing;
    }
    bool touchesNext(int at) const { return drop(at, at + 1) == 1; }
    int startsIn(int first, int last) const {
        return static_cast<int>(
            std::count_if(m_lines.begin() + first, m_lines.begin() + last + 1,
                          [](const TextLine& line) { return line.hasStart && line.look <= LineLook::Odd; }));
    }

    /// Unknown characters make rows in a file that does not draw with Sortie's sky and rock.
    bool isRow(int at) const {
        return m_lines[at].look == LineLook::Row || (m_lines[at].look == LineLook::Odd && !m_usesGlyphs);
    }

    /// Whether the lines that say where the rows begin and end are both there.
    bool obeyMarks() {
        int begin = -1;
        for (int at = 0; at < size(); ++at) {
            if (textOf(at) == rowsBeginLine) {
                begin = at;
            } else if (textOf(at) == rowsEndLine && begin >= 0) {
                m_first = begin + 1;
                m_last = at - 1;
                return m_marked = true;
            }
        }
        return false;
    }

    /// Sortie's own form is never in doubt: comments, then 16 rows or more of one width, in any characters.
    bool takeWrittenForm() {
        int first = m_first;
        for (; !m_source.isScript() && !m_marked && first <= m_last; ++first) {
            const QStringView text = textOf(first);
            if (!text.startsWith(u"//") && !text.startsWith(u'#') && !m_lines[first].hasTwoUnknown)
                break;
            m_marked = text == rowsBeginLine;
        }
        if (m_marked)
            m_first = first;
        for (int at = first; at <= m_last; ++at)
            if (m_lines[at].isTyped || m_lines[at].width != m_lines[first].width ||
                (at > first && !touchesNext(at - 1)))
                return false;
        if (m_last - first + 1 < playRows)
            return false;
        m_first = first;
        return true;
    }

    /// Spaces after a full-width row are strays, and a few alone were meant for an empty line.
    void ignoreStraySpaces() {
        int ink = 0;
        for (const TextLine& line : m_lines)
            if (line.look == LineLook::Row || isDotted(line))
                ink = std::max(ink, line.ink);
        m_spacesAreSky = !m_source.text.contains(u'\u3000');
        for (TextLine& line : m_lines)
            line.width = m_spacesAreSky || line.ink == 0 ? line.width : line.ink;
        const int closingNumber = static_cast<int>(m_source.text.count(u'\n'));
        const auto isStray = [&](const TextLine& line) {
            return line.ink == 0 && line.width < ink && (!m_source.isScript() || line.number == closingNumber);
        };
        const auto end = m_lines.begin() + m_last + 1;
        const auto strays = std::remove_if(m_lines.begin() + m_first, end, isStray);
        m_last -= static_cast<int>(end - strays);
        m_lines.erase(strays, end);
    }

    /// Finds how this file draws sky and rock, and how it spaces its lines.
    void learnHabits() {
        const auto has = [this](const auto& test) { return std::ranges::any_of(m_lines, test); };
        m_usesGlyphs =
            has([](const TextLine& line) { return line.isSolid && line.look == LineLook::Row; }) &&
            (has([](const TextLine& line) { return line.isOpen && line.look == LineLook::Row; }) || !has(isDotted));

        int top = m_first;
        int bottom = m_last;
        for (; top < bottom && !isRow(top); ++top) {
        }
        for (; top < bottom && !isRow(bottom); --bottom) {
        }
        int longest = 0;
        for (int at = top, run = 0; at < bottom; ++at) {
            run = drop(at, at + 1) % 2 == 0 ? run + 1 : 0;
            longest = std::max(longest, run);
        }
        const bool throughout = longest >= 2 && longest == bottom - top;
        if (throughout ? drop(top, bottom) >= playRows || drop(top, bottom) == 2 * longest : longest >= playRows / 2)
            m_spacing = 2;
    }

    /// Spreads out from the surest row, then gives back what lies outside a whole level.
    void chooseLines() {
        const int anchor = surestRow();
        if (anchor < 0) {
            m_last = -1;
            return;
        }
        m_width = m_lines[anchor].width;
        m_last = reach(anchor, 1);
        m_first = m_marked ? m_first : reach(anchor, -1);
        while (m_last > anchor && (isCaption(m_last, m_last - 1) || isStraySky(m_last) ||
                                   (isDecoration(m_last) && drop(m_first, m_last) + emptyRowsAbove() >= playRows)))
            --m_last;
        while (!m_marked && m_first < anchor &&
               (isCaption(m_first, m_first + 1) ||
                ((isDecoration(m_first) || isShortTitle(m_first)) && drop(m_first, m_last) >= playRows)))
            ++m_first;
        m_last = endOfFirstLevel();

        for (int at = m_first; at <= m_last; ++at)
            if (m_lines[at].look == LineLook::Comment && m_lines[at].width != m_width)
                throw m_source.error(QCoreApplication::translate("RowBlock", "There is a comment between the rows. "
                                                                             "Move it above or below them."),
                                     m_lines[at].start);
        // A stray number or bracket in a page of prose is no level.
        const auto isWords = [](const TextLine& line) { return line.look == LineLook::Words; };
        if (!m_lines[anchor].isSolid && 2 * count() < playRows && std::ranges::count_if(m_lines, isWords) > count())
            m_last = -1;
    }

    /// The first row that has most others of its width under it, or else the widest. Rock is surer than sky.
    int surestRow() const {
        const auto sureness = [this](int at) {
            const TextLine& line = m_lines[at];
            int run = 1;
            for (; run < playRows / 2 && at + run <= m_last && m_lines[at + run].width == line.width; ++run) {
            }
            const bool paired = run > 1 && !line.isOpen && m_lines[at + 1].look <= LineLook::Rule;
            return std::tuple(run == playRows / 2, line.isSolid, line.ink > 0, paired, paired ? 0 : line.width);
        };
        int best = -1;
        for (int at = m_first; at <= m_last; ++at)
            if (isRow(at) && (best < 0 || sureness(at) > sureness(best)))
                best = at;
        return best;
    }

    /// The farthest line that joins, downward or upward. One line of anything is crossed if rows touch both its sides.
    int reach(int edge, int step) const {
        for (int at = edge + step; at >= m_first && at <= m_last; at += step) {
            const TextLine& line = m_lines[at];
            const bool touches = touchesNext(std::min(at, at - step));
            const bool beside = at - step == edge;
            const bool fits = line.look != LineLook::Comment && ((line.width == m_width && touches) ||
                                                                 (line.isLandscape && !textOf(at).startsWith(u'#')));
            if ((isRow(at) || fits) && (beside || (touches && line.ink > 0)))
                edge = at;
            else if (!beside || !touches)
                break;
        }
        return edge;
    }

    bool isBlank(int at) const { return textOf(at).trimmed().isEmpty(); }

    /// Whether a line of another width than the rows lies on the far side of their floor or ceiling.
    bool isBeyondRock(int at, int inner) const {
        return m_lines[at].width != m_width && m_lines[inner].isSolid && m_lines[inner].width == m_width;
    }

    /// Centred words, or writing beyond the rock, such as an arrow that points at a column.
    bool isCaption(int at, int inner) const {
        const TextLine& line = m_lines[at];
        const bool isWriting = line.isSolid ? line.look == LineLook::Words && 2 * line.width < m_width
                                            : line.hasUnknown && (line.look == LineLook::Words || at > inner);
        return (line.look == LineLook::Words && line.width != m_width && isPadding(textOf(at).front())) ||
               (isWriting && m_usesGlyphs && isBeyondRock(at, inner) && count() != playRows);
    }

    /// A Japanese keyboard leaves full-width spaces on a line that was meant to be empty.
    bool isStraySky(int at) const { return isBlank(at) && 2 * m_lines[at].width < m_width && isBeyondRock(at, at - 1); }

    bool isDecoration(int at) const { return !isRow(at) && (m_usesGlyphs || m_lines[at].look >= LineLook::Words); }

    /// A title can be spelled in glyphs, as 火 or 1 is. A short top row is mostly sky.
    bool isShortTitle(int at) const {
        const bool aboveSixteen = isBlank(at) && count() < playRows
                                      ? drop(at, m_last) == playRows
                                      : m_last - at == playRows && m_lines[at + 1].width == m_width;
        return m_lines[at].width != m_width && count() != playRows && (aboveSixteen || !m_lines[at].isOpen);
    }

    /// A gap or a title ends the block if it comes under the ground of a whole level.
    int endOfFirstLevel() const {
        int startsAbove = 0;
        const int starts = startsIn(m_first, m_last);
        for (int at = m_first; at < m_last; ++at) {
            startsAbove += startsIn(at, at);
            const int rows = at - m_first + 1;
            const bool startsAgain = startsAbove > 0 && startsAbove < starts;
            const bool breaks = !touchesNext(at) || (!isRow(at + 1) && m_lines[at + 1].width != m_width);
            const bool grounded = !m_lines[at].isOpen && count() != playRows;
            if (breaks ? rows >= playRows || (grounded && (startsAgain || drop(m_first, at) + 1 >= playRows))
                       : rows == playRows && startsAgain && 2 * (m_last - at) >= playRows)
                return at;
        }
        return m_last;
    }

    int emptyRowsAbove() const {
        return (m_lines[m_first].number - (m_first > 0 ? m_lines[m_first - 1].number + 1 : 0)) / m_spacing;
    }

    int indentOf(int at) const {
        const QStringView text = textOf(at);
        return static_cast<int>(std::find_if_not(text.begin(), text.end(), isPadding) - text.begin());
    }

    /// A selection that starts at the first cell leaves the top row's indent behind.
    bool topLostItsIndent() const {
        const int next = m_first + 1;
        return count() > 2 && !m_spacesAreSky && indentOf(m_first) == 0 && indentOf(next) > 0 &&
               m_lines[m_first].ink + indentOf(next) == m_lines[next].ink &&
               std::all_of(m_lines.begin() + next, m_lines.begin() + m_last + 1, [&](const TextLine& line) {
                   return m_source.text.sliced(line.start).startsWith(textOf(next).left(indentOf(next)));
               });
    }

    /// Under 16 rows, empty lines are sky that an editor trimmed.
    void placeRows() {
        const bool trimmed = count() < playRows;
        int height = 1;
        const int firstIndented = topLostItsIndent() ? m_first + 1 : m_first;
        int indent = INT_MAX;
        int ink = 0;
        int narrowest = INT_MAX;
        for (int at = m_first; at <= m_last; ++at) {
            const QStringView text = textOf(at);
            height += at == m_first ? 0 : trimmed ? drop(at - 1, at) : 1;
            if (m_block.rows.size() <= maxRows) // One too many is enough to be refused.
                m_block.rows.push_back({text, height - 1});
            if (!text.isEmpty() && at >= firstIndented)
                indent = std::min(indent, indentOf(at));
            ink = std::max(ink, m_lines[at].ink);
            narrowest = std::min(narrowest, m_lines[at].width);
        }
        m_indent = ink == 0 ? 0 : indent;
        m_skyAbove = std::clamp(playRows - height, 0, emptyRowsAbove());
        m_block.columns = std::max(ink, m_spacesAreSky || ink == 0 ? narrowest : 0) - m_indent;
        for (PlacedRow& row : m_block.rows)
            row = {row.text.mid(
                       row.row == 0 && firstIndented > m_first ? 0 : std::min<qsizetype>(m_indent, row.text.size())),
                   row.row + m_skyAbove};

        const QStringView text = m_source.text;
        m_block.above = text.left(m_lines[m_first].start);
        for (int line = 0; line < m_skyAbove * m_spacing; ++line)
            m_block.above.truncate(m_block.above.chopped(1).lastIndexOf(u'\n') + 1);
        m_block.below = text.mid(m_lines[m_last].start + lineAt(text, m_lines[m_last].start).size() + 1);
    }

    void note(Phrase note) { m_block.notes.push_back(std::move(note)); }

    void noteDoubts(bool written, int minimumRows) {
        const int height = m_block.rows.back().row + 1;
        const int lastInPlay = std::min(m_first + playRows - 1, m_last);
        const bool stacked = startsIn(m_first, lastInPlay) == 1 && startsIn(m_first, m_last) == height / playRows &&
                             height >= 2 * playRows && height % playRows == 0;
        const auto isBar = [this](int at) { return m_lines[at].look == LineLook::Rule && m_lines[at].width > 3; };
        // Only a tall level in Sortie's form can hide a mistake: ground in row 16 and a new start, or a border.
        const bool joined =
            stacked && m_lines[lastInPlay].isSolid && m_lines[m_last].isSolid && m_block.columns >= playRows;
        if (written && (m_marked || height == playRows || !(joined || isBar(m_first) || isBar(m_last))))
            return;

        if (stacked)
            note(phrase("RowBlock", "The file seems to hold two levels, but all is taken for one. The second begins in "
                                    "line %1.")
                     .arg(lineInFile(lastInPlay + 1)));
        else if (height > playRows)
            note(phrase("RowBlock", "Lines %1 to %2 are taken for %3 rows, and only the top 16 are in play.")
                     .arg(lineInFile(m_first))
                     .arg(lineInFile(m_last))
                     .arg(height));
        else if (height < minimumRows)
            note(phrase("RowBlock", "The rows that end in line %1 are fewer than 16, so sky is added below them.")
                     .arg(lineInFile(m_last)));
        if (m_source.isScript() && m_lines[m_first].ink == 0 && m_lines[m_first].width < m_block.columns)
            note(phrase("RowBlock", "The spaces in line %1 are a row of sky, as in the tutorial’s game, and move all "
                                    "else down. Delete them if that is not meant.")
                     .arg(lineInFile(m_first)));
        if (m_indent > 0)
            note(phrase("RowBlock", "The indent that all rows from line %1 share is left out.")
                     .arg(lineInFile(m_first)));
        noteEmptyLines(height);
        noteOverhang();
        if (m_source.isScript() || written)
            return;
        if (!m_marked && (m_lines[m_first].look >= LineLook::Words || textOf(m_first).startsWith(u'#')))
            note(phrase("RowBlock", "Line %1 could be a title or a comment, but is taken for the top row.")
                     .arg(lineInFile(m_first)));
        noteRowsIn(0, m_first);
        noteRowsIn(m_last + 1, size());
    }

    void noteEmptyLines(int height) {
        int gap = m_first;
        for (; gap < m_last && m_lines[gap + 1].number == m_lines[gap].number + 1; ++gap) {
        }
        if (gap < m_last && (m_spacing > 1 || count() >= playRows))
            note(phrase("RowBlock", "The empty lines that space out the rows are left out, from line %1 on.")
                     .arg(lineInFile(gap) + 1));
        // A file that they bring to just 16 lines can mean nothing else, but the tutorial's game would drop them.
        const bool exact =
            height == playRows && !m_source.isScript() && (m_skyAbove == 0 || m_skyAbove == m_lines[m_first].number);
        if (height > count() && !exact)
            note(phrase("RowBlock", "Empty lines are taken for rows of sky: %2 in all, from line %1 on.")
                     .arg(m_skyAbove > 0 ? m_source.lineOf(m_block.above.size()) : lineInFile(gap) + 1)
                     .arg(height - count()));
    }

    /// Rows that run past the ground can hold a note at their end, or be lined up by eye with two spaces for a cell.
    void noteOverhang() {
        static const QRegularExpression oddSpaces(QStringLiteral("(?<! )(  )*+ "));
        int ground = 0;
        for (int at = m_first; at <= m_last; ++at)
            if (m_lines[at].isSolid && m_lines[at].look != LineLook::Words)
                ground = std::max(ground, m_lines[at].ink);
        int spaced = -1;
        bool paired = m_spacesAreSky;
        for (int at = m_first; at <= m_last && ground > 0; ++at) {
            const QStringView text = textOf(at).mid(m_indent);
            paired = paired && !oddSpaces.match(text.toString()).hasMatch();
            if (m_lines[at].ink <= ground)
                continue;
            if (m_lines[at].look >= LineLook::Words) {
                note(phrase("RowBlock",
                            "The writing in line %1 is taken for cells of its row. If it is a note, move it "
                            "above or below the rows.")
                         .arg(lineInFile(at)));
                return;
            }
            spaced = spaced < 0 && text.contains(u"    ") ? at : spaced;
        }
        if (paired && spaced >= 0)
            note(phrase("RowBlock", "Each space is taken for one cell, so line %1 runs past the ground. If two spaces "
                                    "stand for a cell, replace each pair with one.")
                     .arg(lineInFile(spaced)));
    }

    /// Of lines that are left out.
    void noteRowsIn(int begin, int end) {
        int first = -1;
        int rows = 0;
        for (int at = begin; at < end; ++at)
            if (isRow(at) && !isBlank(at) && rows++ == 0)
                first = at;
        if (2 * rows >= playRows || (rows > 1 && startsIn(begin, end - 1) > 0))
            note(phrase("RowBlock", "The file seems to hold two levels. Lines %1 to %2 are read, and the rows from "
                                    "line %3 on are kept as text.")
                     .arg(lineInFile(m_first))
                     .arg(lineInFile(m_last))
                     .arg(lineInFile(first)));
        else if (rows > 0)
            note(phrase("RowBlock", "Line %1 could be a row, but is taken for text beside the level.")
                     .arg(lineInFile(first)));
    }

    const RowSource& m_source;
    std::deque<TextLine> m_lines;
    int m_first = 0;
    int m_last = size() - 1;
    bool m_marked = false; ///< A line says where the rows begin.
    bool m_usesGlyphs = true;
    bool m_spacesAreSky = false;
    int m_spacing = 1; ///< 2 in a double-spaced file.
    int m_width = 0;   ///< Of the surest row.
    int m_indent = 0;
    int m_skyAbove = 0;
    RowBlock m_block;
};

} // namespace

RowBlock findRowBlock(const RowSource& source, int minimumRows) {
    return BlockFinder(source).find(minimumRows);
}

} // namespace sortie
