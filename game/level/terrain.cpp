#include "terrain.h"

namespace sortie {

Terrain::Terrain(const Level& level) : m_solidRows(level.columns()), m_solids(level.columns()) {
    const int rows = std::min(level.rows(), playRows);
    for (int column = 0; column < level.columns(); ++column) {
        const auto glyphs = level.column(column);
        for (int row = 0; row < rows; ++row) {
            const Solid solid = solidOf(glyphs[row]);
            m_solids[column][row] = solid;
            m_solidRows[column] |= static_cast<std::uint16_t>(int{solid != Solid::None} << row);
        }
    }
}

} // namespace sortie
