#include "editor/model/stage_commands.h"

#include "editor/model/column_edits.h"
#include "game/desktop/text/translation.h"

namespace sortie::commands {
namespace {

/// The stage that a command is for, among the others.
struct StageInCourse {
    StageInCourse(Toolbox& toolbox, int column) {
        toolbox.release();
        spans = stageSpans(toolbox.document().level(), toolbox.document().stages());
        index = spanIndexAt(spans, column);
    }

    const StageSpan& span() const { return spans[index]; }
    int last() const { return static_cast<int>(spans.size()) - 1; }
    /// Whether the place is that of a stage which must stay last.
    bool isEnding(int place) const { return place >= last() && spans.back().isEnding; }
    Phrase endingStaysLast() const {
        return phrase("Editor", "Stage %1 ends the course with its base or flagship, so it has to stay last.")
            .arg(spans.back().number);
    }

    std::vector<StageSpan> spans;
    int index;
};

void showSelected(Toolbox& toolbox, Area area) {
    toolbox.setTool(Tool::Select);
    toolbox.select(area);
    emit toolbox.actedOn(area);
}

} // namespace

void selectStage(Toolbox& toolbox, int column) {
    if (const StageInCourse stage(toolbox, column); !stage.spans.empty())
        showSelected(toolbox, stage.span().area);
}

bool isStageSelected(const Toolbox& toolbox) {
    const std::vector<StageSpan> spans = stageSpans(toolbox.document().level(), toolbox.document().stages());
    return spans.size() > 1 && spans[spanIndexAt(spans, toolbox.selection().left)].area == toolbox.selection();
}

void moveStage(Toolbox& toolbox, int column, int places) {
    const StageInCourse stage(toolbox, column);
    const int place = std::max(std::min(stage.index + places, stage.last()), 0);
    if (place == stage.index)
        return;
    if (stage.isEnding(std::max(place, stage.index))) {
        emit toolbox.refused(stage.endingStaysLast());
        return;
    }
    const Area source = stage.span().area;
    const Area passed = stage.spans[place].area;
    const Area target = source.movedBy(places < 0 ? passed.left - source.left : passed.right - source.right, 0);
    toolbox.document().edit(toText(phrase("Edit", "Move stage %1").arg(stage.span().number)),
                            [&](LevelEdit& edit) { moveColumns(edit, source, target); });
    showSelected(toolbox, target);
}

void duplicateStage(Toolbox& toolbox, int column, int places) {
    const StageInCourse stage(toolbox, column);
    if (stage.spans.empty())
        return;
    const int place = std::max(stage.index + places, 0);
    const Level block = copyBlock(toolbox.document().level(), stage.span().area);
    std::optional<Phrase> refusal = whyNotInsert(toolbox.document().level(), block);
    if (!refusal && stage.isEnding(std::max(place - 1, stage.index)))
        refusal = stage.endingStaysLast();
    if (refusal) {
        emit toolbox.refused(*refusal);
        return;
    }
    const Cell corner{place > stage.last() ? stage.spans.back().area.right + 1 : stage.spans[place].area.left, 0};
    toolbox.document().edit(toText(phrase("Edit", "Duplicate stage %1").arg(stage.span().number)),
                            [&](LevelEdit& edit) { insertBlock(edit, block, corner); });
    showSelected(toolbox, stage.span().area.movedTo(corner));
}

void deleteStage(Toolbox& toolbox, int column) {
    const StageInCourse stage(toolbox, column);
    if (stage.spans.size() == 1)
        emit toolbox.refused(phrase("Editor", "This is the only stage, and a level needs one."));
    if (stage.spans.size() <= 1)
        return;
    const Area area = stage.span().area;
    toolbox.document().edit(toText(phrase("Edit", "Delete stage %1").arg(stage.span().number)),
                            [&](LevelEdit& edit) { cutOutColumns(edit, area); });
    toolbox.select({});
    emit toolbox.actedOn(Area::ofColumns(area.left, area.left));
}

} // namespace sortie::commands
