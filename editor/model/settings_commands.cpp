#include "editor/model/settings_commands.h"

#include "game/desktop/text/translation.h"

#include <vector>

namespace sortie::commands {
namespace {

void copyStageSettings(const LevelSettings& from, int fromStage, LevelSettings& to, int toStage) {
    to.waves[toStage - 1] = from.waves[fromStage - 1];
    to.styles[toStage - 1] = from.styles[fromStage - 1];
}

} // namespace

void changeSettings(Toolbox& toolbox, const Phrase& name, const std::function<void(LevelSettings&)>& change,
                    Document::Gesture gesture) {
    toolbox.release();
    LevelSettings settings = toolbox.document().level().settings;
    change(settings);
    toolbox.document().edit(toText(name), [&](LevelEdit& edit) { edit.setSettings(settings); }, gesture);
}

void setWideRules(Toolbox& toolbox, bool wide) {
    changeSettings(toolbox, phrase("Edit", "Change rules"), [wide](LevelSettings& settings) { settings.wide = wide; });
}

void renumberMarkers(Toolbox& toolbox) {
    toolbox.release();
    const Stages stages = toolbox.document().stages();
    toolbox.document().edit(toText(phrase("Edit", "Renumber markers")), [&](LevelEdit& edit) {
        const Level& level = edit.level();
        std::vector<Stage> markers;
        Area::of(level).forEach([&](Cell cell) {
            if (const int number = markerNumber(level.at(cell)); number != 0)
                markers.push_back({number, cell});
        });
        if (markers.size() > stageCount) {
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
    });
}

} // namespace sortie::commands
