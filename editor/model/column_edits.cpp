#include "editor/model/column_edits.h"

#include "editor/model/area_edits.h"
#include "editor/model/joins.h"
#include "editor/model/stage_order.h"

namespace sortie {
namespace {

/// Puts right what a change in the order of columns has upset.
void mendCourse(LevelEdit& edit, const Stages& before, std::initializer_list<int> joins) {
    for (const int column : joins)
        fitJoin(edit, column);
    const Stages after(edit.level());
    if (!before.all().empty() && !after.all().empty()) {
        const Stage& first = after.all().front();
        if (const int start = before.all().front().marker.column; first.marker.column > start) {
            edit.set(first.marker, Glyph::Sky);
            placeStart(edit, {start, first.marker.row}, markerGlyph(first.number));
        }
    }
    if (!std::ranges::equal(before.all(), after.all(), {}, &Stage::number, &Stage::number))
        renumberMarkers(edit);
}

/// Gives the markers of a block that has just been inserted numbers of their own.
void addMarkers(LevelEdit& edit, const Stages& present, const Level& block, Cell corner) {
    const Stages coming(block);
    LevelSettings settings = edit.level().settings;
    int spare = 0;
    for (const Stage& stage : coming.all()) {
        int number = stage.number;
        if (present.marker(number)) {
            do {
                number = ++spare;
            } while (present.marker(number) || coming.marker(number));
        }
        copyStageSettings(block.settings, stage.number, settings, number);
        edit.set({corner.column + stage.marker.column, corner.row + stage.marker.row}, markerGlyph(number));
    }
    edit.setSettings(settings);
}

} // namespace

bool isStretchOf(const Level& level, Area area) {
    return !area.empty() && area.rows() == level.rows() && area.columns() < level.columns();
}

Phrase tooManyColumns() {
    return phrase("Editor", "A level can have at most %1 columns.").arg(maxColumns);
}

std::optional<Phrase> whyNotInsert(const Level& level, const Level& block) {
    if (level.columns() + block.columns() > maxColumns)
        return tooManyColumns();
    const auto coming = std::ssize(Stages(block).all());
    if (const auto stages = coming == 0 ? 0 : coming + std::ssize(Stages(level).all()); stages > stageCount)
        return phrase("Editor", "That would make %1 stages, and a level can have at most %2. Delete a stage or erase a "
                                "marker first, or copy the columns without their marker.")
            .arg(stages)
            .arg(stageCount);
    return std::nullopt;
}

void moveColumns(LevelEdit& edit, Area source, Area target) {
    if (target == source)
        return;
    const Stages before(edit.level());
    const int first = std::min(source.left, target.left);
    const int end = std::max(source.right, target.right) + 1;
    const int middle = target.left > source.left ? source.right + 1 : source.left;
    const int newMiddle = first + end - middle;
    // Two neighbouring stretches change places. Carrying the shorter one keeps the time and the history small.
    const bool carriesLeft = middle - first <= end - middle;
    const Area carried = (carriesLeft ? Area::ofColumns(first, middle - 1) : Area::ofColumns(middle, end - 1))
                             .within(Area::of(edit.level()));
    const Level block = copyBlock(edit.level(), carried);
    const int landing = carriesLeft ? newMiddle : first;
    edit.removeColumns(carried.left, carried.columns());
    edit.insertColumns(landing, carried.columns());
    Area::of(block).forEach([&](Cell cell) { edit.set({landing + cell.column, cell.row}, block.at(cell)); });
    mendCourse(edit, before, {first, newMiddle, end});
}

void insertBlock(LevelEdit& edit, const Level& block, Cell corner) {
    const Stages before(edit.level());
    if (block.rows() < edit.level().rows()) {
        stretchLevel(edit, corner.column, block.columns());
    } else {
        edit.resize(edit.level().columns(), block.rows());
        edit.insertColumns(corner.column, block.columns());
    }
    edit.withinReach(Area::of(block).movedTo(corner)).forEach([&](Cell cell) {
        const Glyph glyph = block.at({cell.column - corner.column, cell.row - corner.row});
        edit.set(cell, markerNumber(glyph) == 0 ? glyph : Glyph::Sky);
    });
    addMarkers(edit, before, block, corner);
    mendCourse(edit, before, {corner.column, corner.column + block.columns()});
}

void cutOutColumns(LevelEdit& edit, Area stretch) {
    const Stages before(edit.level());
    edit.removeColumns(stretch.left, stretch.columns());
    mendCourse(edit, before, {stretch.left});
}

} // namespace sortie
