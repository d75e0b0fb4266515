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
    QStringView above; ///< Whole lines, like `below`.
    QStringView below;
    ReadingNotes notes;
};

/// Takes linear time. There are no rows if the text has none. Fewer than `minimumRows` are worth a note.
RowBlock findRowBlock(const RowSource& source, int minimumRows);

} // namespace sortie
