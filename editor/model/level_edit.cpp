#include "editor/model/level_edit.h"

#include <algorithm>
#include <utility>

namespace sortie {

void EditLog::redo(Level& level) const {
    for (const Step& step : m_steps)
        perform(step, level, true);
}

void EditLog::undo(Level& level) const {
    for (std::size_t index = m_steps.size(); index > 0; --index)
        perform(m_steps[index - 1], level, false);
}

void EditLog::append(const EditLog& later) {
    m_steps.insert(m_steps.end(), later.m_steps.begin(), later.m_steps.end());
    cover(later.m_extent.firstColumn, later.m_extent.lastColumn, later.m_extent.markers);
}

void EditLog::perform(const Step& step, Level& level, bool forward) {
    const int sign = forward ? 1 : -1;
    if (const auto* run = std::get_if<Run>(&step)) {
        for (int row = run->row; row < run->row + run->count; ++row)
            level.set({run->column, row}, forward ? run->after : run->before);
    } else if (const auto* columns = std::get_if<Columns>(&step)) {
        if (sign * columns->count > 0)
            level.insertColumns(columns->at, std::abs(columns->count));
        else
            level.removeColumns(columns->at, std::abs(columns->count));
    } else if (const auto* rows = std::get_if<Rows>(&step)) {
        level.resize(level.columns(), level.rows() + sign * rows->count);
    } else {
        const auto& settings = *std::get<Settings>(step).beforeAndAfter;
        level.settings = forward ? settings.second : settings.first;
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
    m_level.set(cell, glyph);
    m_log.cover(cell.column, cell.column, markerNumber(before) != 0 || markerNumber(glyph) != 0);

    auto* last = m_log.empty() ? nullptr : std::get_if<EditLog::Run>(&m_log.m_steps.back());
    if (last != nullptr && last->column == cell.column && last->row + last->count == cell.row &&
        last->before == before && last->after == glyph)
        ++last->count;
    else
        m_log.m_steps.emplace_back(EditLog::Run{cell.column, static_cast<std::int16_t>(cell.row), 1, before, glyph});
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
        for (int row = 0; row < m_level.rows(); ++row)
            set({column, row}, Glyph::Sky);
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

void LevelEdit::setSettings(const LevelSettings& settings) {
    if (settings != m_level.settings)
        record(EditLog::Settings{std::make_shared<std::pair<LevelSettings, LevelSettings>>(m_level.settings, settings)},
               0, false);
}

EditLog LevelEdit::takeLog() {
    m_log.m_steps.shrink_to_fit();
    return std::exchange(m_log, {});
}

void LevelEdit::record(EditLog::Step step, int firstColumn, bool markers) {
    const int columnsBefore = m_level.columns();
    EditLog::perform(step, m_level, true);
    m_log.cover(firstColumn, std::max(columnsBefore, m_level.columns()) - 1, markers);
    m_log.m_steps.push_back(std::move(step));
}

} // namespace sortie
