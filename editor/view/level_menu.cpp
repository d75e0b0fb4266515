#include "editor/view/editor_menus.h"

#include "editor/model/level_commands.h"
#include "editor/model/settings_commands.h"
#include "editor/view/number_dialog.h"
#include "editor/view/palette_panel.h"
#include "game/desktop/text/translation.h"

#include <QMenu>

namespace sortie {

LevelMenu::LevelMenu(CommandSet& set, Canvas& canvas, const std::function<void(Setup)>& startFlight)
    : menu(set.addMenu(phrase("Editor", "&Level"))) {
    addTools(set, canvas.toolbox());
    menu->addSeparator();
    addColumnCommands(set, canvas);
    set.add(menu, "renumber", phrase("Editor", "Re&number Markers"), {},
            [&] { commands::renumberMarkers(canvas.toolbox()); });
    menu->addSeparator();
    addTestFlights(set, canvas.toolbox(), startFlight);
}

void LevelMenu::addTools(CommandSet& set, Toolbox& toolbox) {
    QMenu* toolMenu = set.addMenu(phrase("Editor", "&Tool"), menu);
    for (const Tool* tool : toolBarTools)
        tools << set.add(toolMenu, tool->id, tool->name, {tool->key}, [&, tool] { toolbox.setTool(*tool); })
                     .checkedIf([&, tool] { return toolbox.tool() == *tool; });

    QMenu* glyphs = set.addMenu(phrase("Editor", "&Paint With"), menu);
    for (const GlyphInfo& info : glyphTable())
        set.add(glyphs, "glyph-" + QString::number(static_cast<int>(info.glyph), 16), info.name, {keyOf(info)},
                [&] { toolbox.setGlyph(info.glyph); })
            .enabledIf([&] { return toolbox.offers(info.glyph); })
            .checkedIf([&] { return toolbox.glyph() == info.glyph; });

    Document& document = toolbox.document();
    const auto isForTutorial = [&] { return document.edition() == Edition::Tutorial; };
    set.add(menu, "tutorial-cells", phrase("Editor", "&Only the Tutorial’s Cells"), {},
            [&document, isForTutorial] { document.setForTutorial(!isForTutorial()); })
        .enabledIf([&] { return !document.level().settings.wide; })
        .checkedIf(isForTutorial);

    const auto toggleSnapping = [&] { toolbox.setSnapping(!toolbox.snaps()); };
    snap = set.add(menu, "snap", phrase("Editor", "&Snap Targets to Ground"), {}, toggleSnapping).checkedIf([&] {
        return toolbox.snaps();
    });
}

void LevelMenu::addColumnCommands(CommandSet& set, Canvas& canvas) {
    Toolbox& toolbox = canvas.toolbox();
    const auto here = [&] {
        toolbox.release();
        return commands::subject(toolbox);
    };
    const auto insert = [&](int before, int count) { commands::insertColumns(toolbox, before, count); };
    insertColumns = set.add(menu, "insert-columns", phrase("Editor", "&Insert Columns"),
                            {Qt::CTRL | Qt::Key_I, Qt::Key_Insert}, [=] { insert(here().left, here().columns()); });

    const auto askForCount = [&canvas, here, insert] {
        askNumbers(canvas, toText(phrase("Editor", "Insert Columns")),
                   {{toText(phrase("Editor", "Columns")), 10, 1, maxColumns}},
                   [insert, before = here().left](const QList<int>& numbers) { insert(before, numbers[0]); });
    };
    insertMany = set.add(menu, "insert-many", phrase("Editor", "Insert &Many Columns…"),
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, askForCount);
    deleteColumns = set.add(menu, "delete-columns", phrase("Editor", "&Delete Columns"), {Qt::CTRL | Qt::Key_Delete},
                            [&] { commands::deleteColumns(toolbox); });
    resize = set.add(menu, "resize", phrase("Editor", "&Resize…"), {Qt::CTRL | Qt::Key_R}, [&] {
        const Level& level = toolbox.document().level();
        askNumbers(canvas, toText(phrase("Editor", "Resize Level")),
                   {{toText(phrase("Editor", "Columns")), level.columns(), 1, maxColumns},
                    {toText(phrase("Editor", "Rows")), level.rows(), playRows, maxRows}},
                   [&](const QList<int>& numbers) { commands::resize(toolbox, numbers[0], numbers[1]); });
    });
}

void LevelMenu::addTestFlights(CommandSet& set, Toolbox& toolbox, const std::function<void(Setup)>& startFlight) {
    const Document& document = toolbox.document();
    fly = set.add(menu, "fly", phrase("Editor", "Test &Flight"), {Qt::Key_F5}, [=] { startFlight({}); });
    flyStage =
        set.add(menu, "fly-stage", phrase("Editor", "Fly This St&age"), {Qt::SHIFT | Qt::Key_F5},
                [&, startFlight] { startFlight({.marker = document.stages().numberAt(toolbox.cell().column)}); });
    flyHere = set.add(menu, "fly-here", phrase("Editor", "Fly from &Here"), {Qt::Key_F6, Qt::CTRL | Qt::Key_F5},
                      [&, startFlight] { startFlight({.startCell = toolbox.cell()}); });

    QMenu* stages = set.addMenu(phrase("Editor", "Fly from Sta&ge"), menu);
    for (int number = 1; number <= stageCount; ++number)
        set.add(stages, "fly-stage-" + QString::number(number), phrase("Editor", "Stage &%1").arg(number), {},
                [=] { startFlight({.marker = number}); })
            .enabledIf([&document, number] { return document.stages().marker(number).has_value(); });
}

} // namespace sortie
