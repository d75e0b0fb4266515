#pragma once

#include "game/files/terrain/row_span.h"

namespace sortie {

/// Narrows the span to the rows of one level, leaving out titles, notes and the like. It may end up empty.
void chooseRows(RowSpan& text);

} // namespace sortie
