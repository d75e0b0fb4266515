#pragma once

#include "game/files/terrain/terrain_rows.h"
#include "game/files/terrain/text_lines.h"

#include <algorithm>

namespace sortie {

/// A text's lines, and those among them that are taken for rows: `first` to `last`.
/// Lines are named by their index among those that are not empty.
struct RowSpan {
    explicit RowSpan(const RowSource& text) : source(text), lines(surveyLines(text.text)) {}

    const TextLine& operator[](int at) const { return lines[at]; }
    int size() const { return static_cast<int>(lines.size()); }
    int count() const { return last - first + 1; }
    QStringView textOf(int at) const { return source.text.sliced(lines[at].start, lines[at].size); }
    qint64 lineInFile(int at) const { return source.lineOf(lines[at].start); }
    bool isBlank(int at) const { return textOf(at).trimmed().isEmpty(); }
    /// Unknown characters make rows in a file that does not draw with Sortie's sky and rock.
    bool isRow(int at) const {
        return lines[at].look == LineLook::Row || (lines[at].look == LineLook::Odd && !usesGlyphs);
    }
    /// How many rows lower the second line stands, if empty lines are sky.
    int drop(int upper, int lower) const { return (lines[lower].number - lines[upper].number + spacing - 1) / spacing; }
    bool touchesNext(int at) const { return drop(at, at + 1) == 1; }
    int emptyRowsAbove() const {
        return (lines[first].number - (first > 0 ? lines[first - 1].number + 1 : 0)) / spacing;
    }
    int startsIn(int top, int bottom) const {
        return static_cast<int>(
            std::count_if(lines.begin() + top, lines.begin() + bottom + 1,
                          [](const TextLine& line) { return line.hasStart && line.look <= LineLook::Odd; }));
    }

    const RowSource& source;
    std::deque<TextLine> lines;
    int first = 0;
    int last = size() - 1;
    bool marked = false; ///< A line says where the rows begin.
    bool usesGlyphs = true;
    bool spacesAreSky = false;
    int spacing = 1; ///< 2 in a double-spaced file.
};

} // namespace sortie
