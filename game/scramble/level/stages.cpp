#include "game/scramble/level/stages.h"

#include <algorithm>
#include <tuple>

namespace sortie {
namespace {

std::vector<Stage> findMarkers(const Level& level) {
    std::array<std::optional<Cell>, stageCount> last;
    for (int column = 0; column < level.columns(); ++column) {
        const auto glyphs = level.column(column);
        // Without branches, so that the columns with no marker go by at the speed of memory.
        int anyMarker = 0;
        for (const Glyph glyph : glyphs)
            anyMarker |= markerNumber(glyph);
        for (int row = 0; anyMarker != 0 && row < level.rows(); ++row) {
            const int number = markerNumber(glyphs[row]);
            if (number != 0 && (!last[number - 1] || last[number - 1]->row <= row))
                last[number - 1] = Cell{column, row};
        }
    }
    std::vector<Stage> stages;
    for (int number = 1; number <= stageCount; ++number)
        if (last[number - 1])
            stages.push_back({number, *last[number - 1]});
    return stages;
}

} // namespace

Stages::Stages(const Level& level) : Stages(findMarkers(level)) {}

Stages::Stages(std::vector<Stage> stages) : m_stages(std::move(stages)) {
    std::sort(m_stages.begin(), m_stages.end(), [](const Stage& a, const Stage& b) {
        return std::tie(a.marker.column, a.number) < std::tie(b.marker.column, b.number);
    });
}

std::optional<Cell> Stages::marker(int number) const {
    for (const Stage& stage : m_stages)
        if (stage.number == number)
            return stage.marker;
    return std::nullopt;
}

int Stages::numberAt(int column) const {
    int number = m_stages.empty() ? 1 : m_stages.front().number;
    for (const Stage& stage : m_stages)
        if (stage.marker.column <= column)
            number = stage.number;
    return number;
}

} // namespace sortie
