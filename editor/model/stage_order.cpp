#include "editor/model/stage_order.h"

#include "game/scramble/level/stages.h"

namespace sortie {

void copyStageSettings(const LevelSettings& source, int from, LevelSettings& target, int to) {
    target.waves[to - 1] = source.waves[from - 1];
    target.styles[to - 1] = source.styles[from - 1];
}

void renumberMarkers(LevelEdit& edit) {
    const Level& level = edit.level();
    const Stages stages(level);
    for (int column = 0; column < level.columns(); ++column) {
        const auto glyphs = level.column(column);
        for (int row = 0; row < level.rows(); ++row)
            if (const int number = markerNumber(glyphs[row]); number != 0 && stages.marker(number) != Cell{column, row})
                edit.set({column, row}, Glyph::Sky);
    }

    LevelSettings settings = level.settings;
    for (const Stage& stage : stages.all())
        copyStageSettings({}, stage.number, settings, stage.number);
    int number = 0;
    for (const Stage& stage : stages.all()) {
        edit.set(stage.marker, markerGlyph(++number));
        copyStageSettings(level.settings, stage.number, settings, number);
    }
    edit.setSettings(settings);
}

} // namespace sortie
