#include "editor/model/settings_commands.h"

#include "editor/model/stage_order.h"
#include "game/desktop/text/translation.h"

namespace sortie::commands {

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
    toolbox.document().edit(toText(phrase("Edit", "Renumber markers")), sortie::renumberMarkers);
}

} // namespace sortie::commands
