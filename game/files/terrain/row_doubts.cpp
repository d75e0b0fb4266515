#include "game/files/terrain/row_doubts.h"

#include "game/files/terrain/margins.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

class RowDoubts {
public:
    RowDoubts(const RowSpan& text, const RowBlock& block) : m_text(text), m_block(block) {}

    ReadingNotes list(int minimumRows) {
        noteDoubts(minimumRows);
        return std::move(m_notes);
    }

private:
    void note(Phrase note) { m_notes.push_back(std::move(note)); }

    void noteDoubts(int minimumRows) {
        if (!m_text.marked && keepsMargin(m_block.rows))
            note(phrase("RowBlock", "The quote marks, numbers or border in front of the rows from line %1 on are taken "
                                    "for cells. Delete them if that is not meant.")
                     .arg(m_text.lineInFile(m_text.first)));
        const int height = m_block.rows.back().row + 1;
        const int lastInPlay = std::min(m_text.first + playRows - 1, m_text.last);
        const bool stacked = m_text.startsIn(m_text.first, lastInPlay) == 1 &&
                             m_text.startsIn(m_text.first, m_text.last) == height / playRows &&
                             height >= 2 * playRows && height % playRows == 0;
        const auto isBar = [this](int at) { return m_text[at].look == LineLook::Rule && m_text[at].width > 3; };
        // Only a tall level in Sortie's form can hide a mistake: ground in row 16 and a new start, or a border.
        const bool joined =
            stacked && m_text[lastInPlay].isSolid && m_text[m_text.last].isSolid && m_block.columns >= playRows;
        if (m_block.isAsWritten &&
            (m_text.marked || height == playRows || !(joined || isBar(m_text.first) || isBar(m_text.last))))
            return;

        if (stacked)
            note(phrase("RowBlock", "The file seems to hold two levels, but all is taken for one. The second begins in "
                                    "line %1.")
                     .arg(m_text.lineInFile(lastInPlay + 1)));
        else if (height > playRows)
            note(phrase("RowBlock", "Lines %1 to %2 are taken for %3 rows, and only the top 16 are in play.")
                     .arg(m_text.lineInFile(m_text.first))
                     .arg(m_text.lineInFile(m_text.last))
                     .arg(height));
        else if (height < minimumRows)
            note(phrase("RowBlock", "The rows that end in line %1 are fewer than 16, so sky is added below them.")
                     .arg(m_text.lineInFile(m_text.last)));
        if (m_text.source.isScript() && m_text[m_text.first].ink == 0 && m_text[m_text.first].width < m_block.columns)
            note(phrase("RowBlock", "The spaces in line %1 are a row of sky, as in the tutorial’s game, and move all "
                                    "else down. Delete them if that is not meant.")
                     .arg(m_text.lineInFile(m_text.first)));
        if (m_block.indent > 0)
            note(phrase("RowBlock", "The indent that all rows from line %1 share is left out.")
                     .arg(m_text.lineInFile(m_text.first)));
        noteEmptyLines(height);
        noteOverhang();
        if (m_text.source.isScript() || m_block.isAsWritten)
            return;
        if (!m_text.marked &&
            (m_text[m_text.first].look >= LineLook::Words || m_text.textOf(m_text.first).startsWith(u'#')))
            note(phrase("RowBlock", "Line %1 could be a title or a comment, but is taken for the top row.")
                     .arg(m_text.lineInFile(m_text.first)));
        noteRowsIn(0, m_text.first);
        noteRowsIn(m_text.last + 1, m_text.size());
    }

    void noteEmptyLines(int height) {
        int gap = m_text.first;
        for (; gap < m_text.last && m_text[gap + 1].number == m_text[gap].number + 1; ++gap) {
        }
        if (gap < m_text.last && (m_text.spacing > 1 || m_text.count() >= playRows))
            note(phrase("RowBlock", "The empty lines that space out the rows are left out, from line %1 on.")
                     .arg(m_text.lineInFile(gap) + 1));
        // A file that they bring to just 16 lines can mean nothing else, but the tutorial's game would drop them.
        const bool exact = height == playRows && !m_text.source.isScript() &&
                           (m_block.skyAbove == 0 || m_block.skyAbove == m_text[m_text.first].number);
        if (height > m_text.count() && !exact)
            note(
                phrase("RowBlock", "Empty lines are taken for rows of sky: %2 in all, from line %1 on.")
                    .arg(m_block.skyAbove > 0 ? m_text.source.lineOf(m_block.above.size()) : m_text.lineInFile(gap) + 1)
                    .arg(height - m_text.count()));
    }

    /// Rows that run past the ground can hold a note at their end, or be lined up by eye with two spaces for a cell.
    void noteOverhang() {
        static const QRegularExpression oddSpaces(QStringLiteral("(?<! )(  )*+ "));
        int ground = 0;
        for (int at = m_text.first; at <= m_text.last; ++at)
            if (m_text[at].isSolid && m_text[at].look != LineLook::Words)
                ground = std::max(ground, m_text[at].ink);
        int spaced = -1;
        bool paired = m_text.spacesAreSky;
        for (int at = m_text.first; at <= m_text.last && ground > 0; ++at) {
            const QStringView text = m_text.textOf(at).mid(m_block.indent);
            paired = paired && !oddSpaces.match(text.toString()).hasMatch();
            if (m_text[at].ink <= ground)
                continue;
            if (m_text[at].look >= LineLook::Words) {
                note(phrase("RowBlock",
                            "The writing in line %1 is taken for cells of its row. If it is a note, move it "
                            "above or below the rows.")
                         .arg(m_text.lineInFile(at)));
                return;
            }
            spaced = spaced < 0 && text.contains(u"    ") ? at : spaced;
        }
        if (paired && spaced >= 0)
            note(phrase("RowBlock", "Each space is taken for one cell, so line %1 runs past the ground. If two spaces "
                                    "stand for a cell, replace each pair with one.")
                     .arg(m_text.lineInFile(spaced)));
    }

    /// Of lines that are left out.
    void noteRowsIn(int begin, int end) {
        int first = -1;
        int rows = 0;
        for (int at = begin; at < end; ++at)
            if (m_text.isRow(at) && !m_text.isBlank(at) && rows++ == 0)
                first = at;
        if (2 * rows >= playRows || (rows > 1 && m_text.startsIn(begin, end - 1) > 0))
            note(phrase("RowBlock", "The file seems to hold two levels. Lines %1 to %2 are read, and the rows from "
                                    "line %3 on are kept as text.")
                     .arg(m_text.lineInFile(m_text.first))
                     .arg(m_text.lineInFile(m_text.last))
                     .arg(m_text.lineInFile(first)));
        else if (rows > 0)
            note(phrase("RowBlock", "Line %1 could be a row, but is taken for text beside the level.")
                     .arg(m_text.lineInFile(first)));
    }

    const RowSpan& m_text;
    const RowBlock& m_block;
    ReadingNotes m_notes;
};

} // namespace

ReadingNotes doubtsAbout(const RowSpan& text, const RowBlock& block, int minimumRows) {
    return RowDoubts(text, block).list(minimumRows);
}

} // namespace sortie
