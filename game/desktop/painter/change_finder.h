#pragma once

#include "game/desktop/painter/collage.h"

#include <cstdint>

namespace sortie {

/// Finds where a frame differs from the one before, so that still sky and instruments are not painted again.
class ChangeFinder {
public:
    /// Areas that hold every pixel that differs, from the top down. The frame has its corner at (0, 0).
    std::vector<QRect> changesIn(const Collage& frame, QSize size);
    /// The next frame counts as changed all over.
    void forget() { m_size = {}; }

private:
    QSize m_size;
    std::vector<std::uint64_t> m_digests; ///< Of what lies on each tile, row by row.
};

} // namespace sortie
