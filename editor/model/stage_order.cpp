#include "editor/model/stage_order.h"

#include "editor/model/area_edits.h"
#include "game/scramble/level/stages.h"

namespace sortie {

void copyStageSettings(const LevelSettings& source, int from, LevelSettings& target, int to) {
    target.waves[to - 1] = source.waves[from - 1];
    target.styles[to - 1] = source.styles[from - 1];
}

void renumberMarkers(LevelEdit& edit) {
    const Level& level = edit.level();
    std::vector<Stage> markers;
    for (int column = 0; column < level.columns(); ++column) {
        if (markersAmong(level.column(column)) == 0)
            continue;
        for (Cell cell{column, 0}; cell.row < level.rows(); ++cell.row)
            if (const int number = markerNumber(level.at(cell)); number != 0)
                markers.push_back({number, cell});
    }
    if (markers.size() > stageCount) {
        const Stages stages(level);
        for (const Stage& marker : markers)
            edit.set(marker.marker, Glyph::Sky);
        markers = stages.all();
    }
    LevelSettings settings = level.settings;
    // A number that falls out of use starts afresh.
    for (const Stage& marker : markers)
        copyStageSettings({}, marker.number, settings, marker.number);
    int number = 0;
    for (const Stage& marker : markers) {
        edit.set(marker.marker, markerGlyph(++number));
        copyStageSettings(level.settings, marker.number, settings, number);
    }
    edit.setSettings(settings);
}

} // namespace sortie
