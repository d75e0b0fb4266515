#include "game/files/terrain/row_block.h"

#include "game/files/file_reading.h"
#include "game/files/terrain/row_choice.h"
#include "game/files/terrain/row_doubts.h"

#include <algorithm>
#include <climits>

namespace sortie {
namespace {

/// The start, among unknown characters that stand for sky.
bool isDotted(const TextLine& line) {
    return line.look == LineLook::Odd && line.hasStart;
}

class BlockFinder {
public:
    explicit BlockFinder(const RowSource& source) : m_text(source) {}

    RowBlock find(int minimumRows) {
        const bool declared = !m_text.source.isScript() && obeyMarks();
        m_block.isAsWritten = takeWrittenForm();
        if (!m_block.isAsWritten) {
            ignoreStraySpaces();
            learnHabits();
            if (!declared && !m_text.source.isScript())
                chooseRows(m_text);
        }
        if (m_text.count() < 1)
            return {};
        placeRows();
        if (!declared)
            m_block.notes = doubtsAbout(m_text, m_block, minimumRows);
        return std::move(m_block);
    }

private:
    /// Whether the lines that say where the rows begin and end are both there.
    bool obeyMarks() {
        int begin = -1;
        for (int at = 0; at < m_text.size(); ++at) {
            if (m_text.textOf(at) == rowsBeginLine) {
                begin = at;
            } else if (m_text.textOf(at) == rowsEndLine && begin >= 0) {
                m_text.first = begin + 1;
                m_text.last = at - 1;
                return m_text.marked = true;
            }
        }
        return false;
    }

    /// Sortie's own form is never in doubt: comments, then 16 rows or more of one width, in any characters.
    bool takeWrittenForm() {
        int first = m_text.first;
        for (; !m_text.source.isScript() && !m_text.marked && first <= m_text.last; ++first) {
            const QStringView text = m_text.textOf(first);
            if (!text.startsWith(u"//") && !text.startsWith(u'#') && !m_text[first].hasTwoUnknown)
                break;
            m_text.marked = text == rowsBeginLine;
        }
        if (m_text.marked)
            m_text.first = first;
        for (int at = first; at <= m_text.last; ++at)
            if (m_text[at].isTyped || m_text[at].width != m_text[first].width ||
                (at > first && !m_text.touchesNext(at - 1)))
                return false;
        if (m_text.last - first + 1 < playRows)
            return false;
        m_text.first = first;
        return true;
    }

    /// Spaces after a full-width row are strays, and a few alone were meant for an empty line.
    void ignoreStraySpaces() {
        int ink = 0;
        for (const TextLine& line : m_text.lines)
            if (line.look == LineLook::Row || isDotted(line))
                ink = std::max(ink, line.ink);
        m_text.spacesAreSky = !m_text.source.text.contains(u'\u3000');
        for (TextLine& line : m_text.lines)
            line.width = m_text.spacesAreSky || line.ink == 0 ? line.width : line.ink;
        const int closingNumber = static_cast<int>(m_text.source.text.count(u'\n'));
        const auto isStray = [&](const TextLine& line) {
            return line.ink == 0 && line.width < ink && (!m_text.source.isScript() || line.number == closingNumber);
        };
        const auto end = m_text.lines.begin() + m_text.last + 1;
        const auto strays = std::remove_if(m_text.lines.begin() + m_text.first, end, isStray);
        m_text.last -= static_cast<int>(end - strays);
        m_text.lines.erase(strays, end);
    }

    /// Finds how this file draws sky and rock, and how it spaces its lines.
    void learnHabits() {
        const auto has = [this](const auto& test) { return std::ranges::any_of(m_text.lines, test); };
        m_text.usesGlyphs =
            has([](const TextLine& line) { return line.isSolid && line.look == LineLook::Row; }) &&
            (has([](const TextLine& line) { return line.isOpen && line.look == LineLook::Row; }) || !has(isDotted));

        int top = m_text.first;
        int bottom = m_text.last;
        for (; top < bottom && !m_text.isRow(top); ++top) {
        }
        for (; top < bottom && !m_text.isRow(bottom); --bottom) {
        }
        int longest = 0;
        for (int at = top, run = 0; at < bottom; ++at) {
            run = m_text.drop(at, at + 1) % 2 == 0 ? run + 1 : 0;
            longest = std::max(longest, run);
        }
        const bool throughout = longest >= 2 && longest == bottom - top;
        if (throughout ? m_text.drop(top, bottom) >= playRows || m_text.drop(top, bottom) == 2 * longest
                       : longest >= playRows / 2)
            m_text.spacing = 2;
    }

    int indentOf(int at) const {
        const QStringView text = m_text.textOf(at);
        return static_cast<int>(std::find_if_not(text.begin(), text.end(), isPadding) - text.begin());
    }

    /// A selection that starts at the first cell leaves the top row's indent behind.
    bool topLostItsIndent() const {
        const int next = m_text.first + 1;
        return m_text.count() > 2 && !m_text.spacesAreSky && indentOf(m_text.first) == 0 && indentOf(next) > 0 &&
               m_text[m_text.first].ink + indentOf(next) == m_text[next].ink &&
               std::all_of(m_text.lines.begin() + next, m_text.lines.begin() + m_text.last + 1,
                           [&](const TextLine& line) {
                               return m_text.source.text.sliced(line.start)
                                   .startsWith(m_text.textOf(next).left(indentOf(next)));
                           });
    }

    /// Under 16 rows, empty lines are sky that an editor trimmed.
    void placeRows() {
        const bool trimmed = m_text.count() < playRows;
        int height = 1;
        const int firstIndented = topLostItsIndent() ? m_text.first + 1 : m_text.first;
        int indent = INT_MAX;
        int ink = 0;
        int narrowest = INT_MAX;
        for (int at = m_text.first; at <= m_text.last; ++at) {
            const QStringView text = m_text.textOf(at);
            height += at == m_text.first ? 0 : trimmed ? m_text.drop(at - 1, at) : 1;
            if (m_block.rows.size() <= maxRows) // One too many is enough to be refused.
                m_block.rows.push_back({text, height - 1});
            if (!text.isEmpty() && at >= firstIndented)
                indent = std::min(indent, indentOf(at));
            ink = std::max(ink, m_text[at].ink);
            narrowest = std::min(narrowest, m_text[at].width);
        }
        m_block.indent = ink == 0 ? 0 : indent;
        m_block.skyAbove = std::clamp(playRows - height, 0, m_text.emptyRowsAbove());
        m_block.columns = std::max(ink, m_text.spacesAreSky || ink == 0 ? narrowest : 0) - m_block.indent;
        for (PlacedRow& row : m_block.rows)
            row = {row.text.mid(row.row == 0 && firstIndented > m_text.first
                                    ? 0
                                    : std::min<qsizetype>(m_block.indent, row.text.size())),
                   row.row + m_block.skyAbove};

        const QStringView text = m_text.source.text;
        m_block.above = text.left(m_text[m_text.first].start);
        for (int line = 0; line < m_block.skyAbove * m_text.spacing; ++line)
            m_block.above.truncate(m_block.above.chopped(1).lastIndexOf(u'\n') + 1);
        m_block.below = text.mid(m_text[m_text.last].start + lineAt(text, m_text[m_text.last].start).size() + 1);
    }

    RowSpan m_text;
    RowBlock m_block;
};

} // namespace

RowBlock findRowBlock(const RowSource& source, int minimumRows) {
    return BlockFinder(source).find(minimumRows);
}

} // namespace sortie
