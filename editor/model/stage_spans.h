#pragma once

#include "editor/model/area.h"
#include "game/scramble/level/stages.h"

#include <vector>

namespace sortie {

/// The columns that go with a stage when it is moved, copied or deleted.
struct StageSpan {
    int number = 1;
    Area area;
    bool isEnding = false; ///< It is little more than the base or the flagship, so it must stay last.
};

/// From left to right. The columns before the first marker belong to none. Nor do the base or flagship that ends the
/// course and the approach to it, unless they are all that the last stage has.
std::vector<StageSpan> stageSpans(const Level& level, const Stages& stages);

/// The place in a list of spans, which is not empty, of the one that is at a column or nearest to it.
int spanIndexAt(const std::vector<StageSpan>& spans, int column);

} // namespace sortie
