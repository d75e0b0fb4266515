#pragma once

#include "game/files/level_file.h"
#include "game/files/terrain/terrain_rows.h"

namespace sortie {

/// Written round rows that could be mistaken without them.
inline constexpr QStringView rowsBeginLine = u"// the rows begin here";
inline constexpr QStringView rowsEndLine = u"// the rows end here";

/// Which lines of a text are the level, and how high each stands.
struct RowBlock {
    std::vector<PlacedRow> rows;
    int columns = 0;
    int indent = 0;           ///< What is left out in front of every row.
    int skyAbove = 0;         ///< Rows that empty lines stand for.
    bool isAsWritten = false; ///< The whole text is in the form that Sortie writes.
    QStringView above;        ///< Whole lines, like `below`.
    QStringView below;
    ReadingNotes notes;
};

/// Takes linear time. There are no rows if the text has none. Fewer than `minimumRows` are worth a note.
RowBlock findRowBlock(const RowSource& source, int minimumRows);

} // namespace sortie
