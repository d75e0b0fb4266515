#include "game/scramble/level/level.h"

#include <algorithm>

namespace sortie {

Level::Level(int columns, int rows)
    : m_columns(columns), m_rows(rows), m_cells(static_cast<std::size_t>(columns) * rows, Glyph::Sky) {}

void Level::insertColumns(int before, int count) {
    m_cells.insert(m_cells.begin() + before * m_rows, static_cast<std::size_t>(count) * m_rows, Glyph::Sky);
    m_columns += count;
}

void Level::removeColumns(int first, int count) {
    m_cells.erase(m_cells.begin() + first * m_rows, m_cells.begin() + (first + count) * m_rows);
    m_columns -= count;
}

void Level::resize(int columns, int rows) {
    const std::size_t size = static_cast<std::size_t>(columns) * rows;
    if (rows == m_rows) {
        m_cells.resize(size, Glyph::Sky);
    } else {
        std::vector<Glyph> cells(size, Glyph::Sky);
        for (int index = 0; index < std::min(columns, m_columns); ++index)
            std::copy_n(column(index).begin(), std::min(rows, m_rows), cells.begin() + index * rows);
        m_cells = std::move(cells);
    }
    m_columns = columns;
    m_rows = rows;
}

} // namespace sortie
