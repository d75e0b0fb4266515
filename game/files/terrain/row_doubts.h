#pragma once

#include "game/files/terrain/row_block.h"
#include "game/files/terrain/row_span.h"

namespace sortie {

/// What the rows could also have meant. Fewer than `minimumRows` are worth a note.
ReadingNotes doubtsAbout(const RowSpan& text, const RowBlock& block, int minimumRows);

} // namespace sortie
