#pragma once

#include "editor/model/stamp.h"

#include <vector>

namespace sortie {

/// A stamp that ships with Sortie.
struct SetPiece {
    Phrase name;
    Stamp stamp;
    bool wide = false; ///< It has cells that act only under the wide rules.
};

const std::vector<SetPiece>& setPieces();

} // namespace sortie
