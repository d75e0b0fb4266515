#include "game/files/terrain/row_choice.h"

#include <QCoreApplication>

#include <algorithm>
#include <tuple>

namespace sortie {
namespace {

class RowChooser {
public:
    explicit RowChooser(RowSpan& text) : m_text(text) {}

    /// Spreads out from the surest row, then gives back what lies outside a whole level.
    void chooseLines() {
        const int anchor = surestRow();
        if (anchor < 0) {
            m_text.last = -1;
            return;
        }
        m_width = m_text[anchor].width;
        m_text.last = reach(anchor, 1);
        m_text.first = m_text.marked ? m_text.first : reach(anchor, -1);
        while (m_text.last > anchor && (isCaption(m_text.last, m_text.last - 1) || isStraySky(m_text.last) ||
                                        (isDecoration(m_text.last) &&
                                         m_text.drop(m_text.first, m_text.last) + m_text.emptyRowsAbove() >= playRows)))
            --m_text.last;
        while (
            !m_text.marked && m_text.first < anchor &&
            (isCaption(m_text.first, m_text.first + 1) || ((isDecoration(m_text.first) || isShortTitle(m_text.first)) &&
                                                           m_text.drop(m_text.first, m_text.last) >= playRows)))
            ++m_text.first;
        m_text.last = endOfFirstLevel();

        for (int at = m_text.first; at <= m_text.last; ++at)
            if (m_text[at].look == LineLook::Comment && m_text[at].width != m_width)
                throw m_text.source.error(QCoreApplication::translate("RowBlock",
                                                                      "There is a comment between the rows. "
                                                                      "Move it above or below them."),
                                          m_text[at].start);
        // A stray number or bracket in a page of prose is no level.
        const auto isWords = [](const TextLine& line) { return line.look == LineLook::Words; };
        if (!m_text[anchor].isSolid && 2 * m_text.count() < playRows &&
            std::ranges::count_if(m_text.lines, isWords) > m_text.count())
            m_text.last = -1;
    }

private:
    /// The first row that has most others of its width under it, or else the widest. Rock is surer than sky.
    int surestRow() const {
        const auto sureness = [this](int at) {
            const TextLine& line = m_text[at];
            int run = 1;
            for (; run < playRows / 2 && at + run <= m_text.last && m_text[at + run].width == line.width; ++run) {
            }
            const bool paired = run > 1 && !line.isOpen && m_text[at + 1].look <= LineLook::Rule;
            return std::tuple(run == playRows / 2, line.isSolid, line.ink > 0, paired, paired ? 0 : line.width);
        };
        int best = -1;
        for (int at = m_text.first; at <= m_text.last; ++at)
            if (m_text.isRow(at) && (best < 0 || sureness(at) > sureness(best)))
                best = at;
        return best;
    }

    /// The farthest line that joins, downward or upward. One line of anything is crossed if rows touch both its sides.
    int reach(int edge, int step) const {
        for (int at = edge + step; at >= m_text.first && at <= m_text.last; at += step) {
            const TextLine& line = m_text[at];
            const bool touches = m_text.touchesNext(std::min(at, at - step));
            const bool beside = at - step == edge;
            const bool fits =
                line.look != LineLook::Comment &&
                ((line.width == m_width && touches) || (line.isLandscape && !m_text.textOf(at).startsWith(u'#')));
            if ((m_text.isRow(at) || fits) && (beside || (touches && line.ink > 0)))
                edge = at;
            else if (!beside || !touches)
                break;
        }
        return edge;
    }

    /// Whether a line of another width than the rows lies on the far side of their floor or ceiling.
    bool isBeyondRock(int at, int inner) const {
        return m_text[at].width != m_width && m_text[inner].isSolid && m_text[inner].width == m_width;
    }

    /// Centred words, or writing beyond the rock, such as an arrow that points at a column.
    bool isCaption(int at, int inner) const {
        const TextLine& line = m_text[at];
        const bool isWriting = line.isSolid ? line.look == LineLook::Words && 2 * line.width < m_width
                                            : line.hasUnknown && (line.look == LineLook::Words || at > inner);
        return (line.look == LineLook::Words && line.width != m_width && isPadding(m_text.textOf(at).front())) ||
               (isWriting && m_text.usesGlyphs && isBeyondRock(at, inner) && m_text.count() != playRows);
    }

    /// A Japanese keyboard leaves full-width spaces on a line that was meant to be empty.
    bool isStraySky(int at) const {
        return m_text.isBlank(at) && 2 * m_text[at].width < m_width && isBeyondRock(at, at - 1);
    }

    bool isDecoration(int at) const {
        return !m_text.isRow(at) && (m_text.usesGlyphs || m_text[at].look >= LineLook::Words);
    }

    /// A title can be spelled in glyphs, as 火 or 1 is. A short top row is mostly sky.
    bool isShortTitle(int at) const {
        const bool aboveSixteen = m_text.isBlank(at) && m_text.count() < playRows
                                      ? m_text.drop(at, m_text.last) == playRows
                                      : m_text.last - at == playRows && m_text[at + 1].width == m_width;
        return m_text[at].width != m_width && m_text.count() != playRows && (aboveSixteen || !m_text[at].isOpen);
    }

    /// A gap or a title ends the block if it comes under the ground of a whole level.
    int endOfFirstLevel() const {
        int startsAbove = 0;
        const int starts = m_text.startsIn(m_text.first, m_text.last);
        for (int at = m_text.first; at < m_text.last; ++at) {
            startsAbove += m_text.startsIn(at, at);
            const int rows = at - m_text.first + 1;
            const bool startsAgain = startsAbove > 0 && startsAbove < starts;
            const bool breaks = !m_text.touchesNext(at) || (!m_text.isRow(at + 1) && m_text[at + 1].width != m_width);
            const bool grounded = !m_text[at].isOpen && m_text.count() != playRows;
            if (breaks
                    ? rows >= playRows || (grounded && (startsAgain || m_text.drop(m_text.first, at) + 1 >= playRows))
                    : rows == playRows && startsAgain && 2 * (m_text.last - at) >= playRows)
                return at;
        }
        return m_text.last;
    }

    RowSpan& m_text;
    int m_width = 0; ///< Of the surest row.
};

} // namespace

void chooseRows(RowSpan& text) {
    RowChooser(text).chooseLines();
}

} // namespace sortie
