#include "editor/model/level_commands.h"

#include "editor/model/column_edits.h"
#include "editor/model/ground_snap.h"
#include "game/desktop/text/translation.h"

namespace sortie::commands {
namespace {

void perform(Toolbox& toolbox, const Phrase& name, const std::function<void(LevelEdit&)>& change) {
    toolbox.release();
    toolbox.document().edit(toText(name), change);
    emit toolbox.actedOn(subject(toolbox));
}

void nudgeColumns(Toolbox& toolbox, int right) {
    const Document& document = toolbox.document();
    const Area selection = toolbox.selection();
    const Area target =
        selection.movedTo({std::clamp(selection.left + right, 0, document.level().columns() - selection.columns()), 0});
    if (target == selection)
        return;
    Toolbox::Nudging& run = toolbox.nudging;
    if (!run.level || run.revision != document.revision() || run.target != selection)
        run = {document.snapshot(), selection};
    Level moved = *run.level;
    LevelEdit trial(moved);
    moveColumns(trial, run.source, target);
    perform(toolbox, phrase("Edit", "Move"), [&](LevelEdit& edit) { turnInto(edit, moved); });
    run.target = target;
    run.revision = document.revision();
    toolbox.select(target);
}

} // namespace

Area subject(const Toolbox& toolbox) {
    return toolbox.selection().empty() ? Area::between(toolbox.cell(), toolbox.cell()) : toolbox.selection();
}

void erase(Toolbox& toolbox) {
    perform(toolbox, phrase("Edit", "Delete"), [&](LevelEdit& edit) { fillArea(edit, subject(toolbox), Glyph::Sky); });
}

void flip(Toolbox& toolbox, Flip flip) {
    toolbox.release();
    const Area area = toolbox.selection();
    if (area.empty()) {
        toolbox.flipInHand(flip);
        return;
    }
    perform(toolbox, phrase("Edit", "Flip"), [&](LevelEdit& edit) { edit.flip(area, flip); });
}

void nudgeSelection(Toolbox& toolbox, int right, int down) {
    toolbox.release();
    const Area source = toolbox.selection();
    if (source.empty())
        return;
    if (isStretchOf(toolbox.document().level(), source)) {
        nudgeColumns(toolbox, right);
        return;
    }
    Area target = fittedInto(toolbox.document().level(), source.movedBy(right, down));
    perform(toolbox, phrase("Edit", "Move"), [&](LevelEdit& edit) {
        // A nudge up or down is meant to leave the ground.
        if (toolbox.snaps() && down == 0)
            target = moveAndSnap(edit, source, target, false);
        else
            moveArea(edit, source, target, false);
    });
    toolbox.select(target);
}

void insertColumns(Toolbox& toolbox, int before, int count) {
    toolbox.release();
    if (toolbox.document().level().columns() + count > maxColumns)
        emit toolbox.refused(tooManyColumns());
    else
        perform(toolbox, phrase("Edit", "Insert columns"), [&](LevelEdit& edit) { stretchLevel(edit, before, count); });
}

void deleteColumns(Toolbox& toolbox) {
    perform(toolbox, phrase("Edit", "Delete columns"), [&](LevelEdit& edit) {
        const Area area = subject(toolbox);
        // The one column that a level must keep is emptied instead.
        fillArea(edit, Area::ofColumns(area.left, area.right), Glyph::Sky);
        edit.removeColumns(area.left, area.columns());
    });
    toolbox.select({});
}

void resize(Toolbox& toolbox, int columns, int rows) {
    toolbox.select({});
    perform(toolbox, phrase("Edit", "Resize"), [&](LevelEdit& edit) {
        stretchLevel(edit, edit.level().columns(), columns - edit.level().columns());
        edit.resize(columns, rows);
    });
}

} // namespace sortie::commands
