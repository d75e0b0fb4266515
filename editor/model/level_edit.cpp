#include "editor/model/level_edit.h"

#include "editor/model/packed_columns.h"

#include <algorithm>
#include <utility>

namespace sortie {

void EditLog::undo(Level& level) {
    for (auto step = m_steps.rbegin(); step != m_steps.rend(); ++step)
        replay(*step, level);
}

void EditLog::redo(Level& level) {
    for (Step& step : m_steps)
        replay(step, level);
}

void EditLog::append(const EditLog& later) {
    for (const Step& step : later.m_steps)
        add(step);
    cover(later.m_extent.firstColumn, later.m_extent.lastColumn, later.m_extent.markers);
}

std::size_t EditLog::bytesHeldBy(const Step& step) {
    if (const auto* cells = std::get_if<Cells>(&step))
        return cells->packed.size();
    const auto* settings = std::get_if<Settings>(&step);
    if (settings == nullptr)
        return 0;
    const LevelSettings& held = *settings->other;
    std::size_t bytes = sizeof(LevelSettings) + held.name.size() + held.author.size() + held.description.size();
    for (const StageStyle& style : held.styles)
        bytes += style.name.size();
    return bytes;
}

void EditLog::perform(Step& step, Level& level) {
    if (auto* cells = std::get_if<Cells>(&step)) {
        const std::string coming = std::exchange(cells->packed, {});
        std::string_view rest = coming;
        for (int column = cells->first; column < cells->first + cells->count; ++column) {
            packColumn(level.column(column), cells->packed);
            unpackColumn(rest, level, column);
        }
        cells->packed.shrink_to_fit();
    } else if (auto* columns = std::get_if<Columns>(&step)) {
        if (columns->count > 0)
            level.insertColumns(columns->at, columns->count);
        else
            level.removeColumns(columns->at, -columns->count);
        columns->count = -columns->count;
    } else if (auto* rows = std::get_if<Rows>(&step)) {
        level.resize(level.columns(), level.rows() + rows->count);
        rows->count = -rows->count;
    } else if (auto* settings = std::get_if<Settings>(&step)) {
        settings->other = std::make_shared<const LevelSettings>(std::exchange(level.settings, *settings->other));
    } else {
        flipArea(level, std::get<Flipped>(step).area, std::get<Flipped>(step).flip);
    }
}

void EditLog::replay(Step& step, Level& level) {
    m_heldBytes -= bytesHeldBy(step);
    perform(step, level);
    m_heldBytes += bytesHeldBy(step);
}

void EditLog::add(Step step) {
    const auto* cells = std::get_if<Cells>(&step);
    auto* last = cells == nullptr || m_steps.empty() ? nullptr : std::get_if<Cells>(&m_steps.back());
    // Only what a column held first is needed.
    if (last != nullptr && cells->first >= last->first && cells->first + cells->count <= last->first + last->count)
        return;
    m_heldBytes += bytesHeldBy(step);
    if (last != nullptr && cells->first == last->first + last->count) {
        last->count += cells->count;
        last->packed += cells->packed;
    } else {
        m_steps.push_back(std::move(step));
    }
}

void EditLog::cover(int firstColumn, int lastColumn, bool markers) {
    m_extent = {std::min(m_extent.firstColumn, firstColumn), std::max(m_extent.lastColumn, lastColumn),
                m_extent.markers || markers};
}

void LevelEdit::set(Cell cell, Glyph glyph) {
    const Glyph before = m_level.at(cell);
    if (before == glyph || cell.column < 0 || cell.column >= maxColumns || cell.row < 0 || cell.row >= m_level.rows())
        return;
    growTo(cell.column + 1);
    keep(cell.column);
    m_level.set(cell, glyph);
    m_log.cover(cell.column, cell.column, markerNumber(before) != 0 || markerNumber(glyph) != 0);
}

void LevelEdit::growTo(int columns) {
    if (columns > m_level.columns())
        insertColumns(m_level.columns(), columns - m_level.columns());
}

void LevelEdit::insertColumns(int before, int count) {
    before = std::clamp(before, 0, m_level.columns());
    count = std::min(count, maxColumns - m_level.columns());
    if (count > 0)
        record(EditLog::Columns{before, count}, before, before < m_level.columns());
}

void LevelEdit::removeColumns(int first, int count) {
    count = std::min({count, m_level.columns() - first, m_level.columns() - 1});
    if (first < 0 || count <= 0)
        return;
    for (int column = first; column < first + count; ++column)
        keep(column);
    record(EditLog::Columns{first, -count}, first, true);
}

void LevelEdit::resize(int columns, int rows) {
    columns = std::clamp(columns, 1, maxColumns);
    rows = std::clamp(rows, playRows, maxRows);
    removeColumns(columns, m_level.columns() - columns);
    if (rows != m_level.rows()) {
        for (int column = 0; column < m_level.columns(); ++column)
            for (int row = rows; row < m_level.rows(); ++row)
                set({column, row}, Glyph::Sky);
        record(EditLog::Rows{rows - m_level.rows()}, 0, false);
    }
    growTo(columns);
}

void LevelEdit::flip(Area area, Flip flip) {
    if (!flipArea(m_level, area, flip))
        return;
    m_kept.clear();
    m_log.cover(area.left, area.right, true);
    m_log.add(EditLog::Flipped{area, flip});
}

void LevelEdit::setSettings(const LevelSettings& settings) {
    if (settings != m_level.settings)
        record(EditLog::Settings{std::make_shared<const LevelSettings>(settings)}, 0, false);
}

EditLog LevelEdit::takeLog() {
    m_log.m_steps.shrink_to_fit();
    for (EditLog::Step& step : m_log.m_steps)
        if (auto* cells = std::get_if<EditLog::Cells>(&step))
            cells->packed.shrink_to_fit();
    m_kept.clear();
    return std::exchange(m_log, {});
}

void LevelEdit::keep(int column) {
    if (column >= std::ssize(m_kept))
        m_kept.resize(m_level.columns());
    if (m_kept[column])
        return;
    m_kept[column] = true;
    EditLog::Cells cells{column, 1, {}};
    packColumn(m_level.column(column), cells.packed);
    m_log.add(std::move(cells));
}

void LevelEdit::record(EditLog::Step step, int firstColumn, bool markers) {
    const int columnsBefore = m_level.columns();
    EditLog::perform(step, m_level);
    m_kept.resize(std::min<std::size_t>(m_kept.size(), firstColumn));
    m_log.cover(firstColumn, std::max(columnsBefore, m_level.columns()) - 1, markers);
    m_log.add(std::move(step));
}

} // namespace sortie
