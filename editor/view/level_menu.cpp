#include "editor/view/editor_menus.h"

#include "editor/model/level_commands.h"
#include "editor/view/number_dialog.h"
#include "editor/view/tool_table.h"
#include "game/desktop/text/translation.h"

#include <QMenu>

namespace sortie {
namespace {

void addTools(CommandSet& set, QMenu* menu, Toolbox& toolbox) {
    QMenu* tools = set.addMenu(phrase("Editor", "&Tool"), menu);
    for (const ToolInfo& info : toolTable())
        set.add(tools, {info.id,
                        info.name,
                        {info.key},
                        [&] { toolbox.setTool(info.tool); },
                        {},
                        [&] { return toolbox.tool() == info.tool; }});

    QMenu* glyphs = set.addMenu(phrase("Editor", "&Paint With"), menu);
    for (const GlyphInfo& info : glyphTable())
        set.add(glyphs, {"glyph-" + QString::number(static_cast<int>(info.glyph), 16),
                         info.name,
                         {keyOf(info.glyph)},
                         [&] { toolbox.setGlyph(info.glyph); },
                         {},
                         [&] { return toolbox.glyph() == info.glyph; }});

    set.add(menu, {"snap",
                   phrase("Editor", "&Snap Targets to Ground"),
                   {},
                   [&] { toolbox.setSnapping(!toolbox.snaps()); },
                   {},
                   [&] { return toolbox.snaps(); }});
}

void addColumnCommands(CommandSet& set, QMenu* menu, Canvas& canvas, const Refuse& refuse) {
    Toolbox& toolbox = canvas.toolbox();
    const auto insert = [&toolbox, refuse](int count) {
        if (!commands::insertColumns(toolbox, count))
            refuse(toText(phrase("Editor", "A level can have at most %1 columns.").arg(maxColumns)));
    };
    set.add(menu, {"insert-columns",
                   phrase("Editor", "&Insert Columns"),
                   {Qt::CTRL | Qt::Key_I, Qt::Key_Insert},
                   [&toolbox, insert] { insert(commands::subject(toolbox).columns()); }});

    const auto askForCount = [&canvas, insert] {
        askNumbers(canvas, toText(phrase("Editor", "Insert Columns")),
                   {{toText(phrase("Editor", "Columns")), 10, 1, maxColumns}},
                   [insert](const QList<int>& numbers) { insert(numbers[0]); });
    };
    set.add(
        menu,
        {"insert-many", phrase("Editor", "Insert &Many Columns…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, askForCount});
    set.add(menu, {"delete-columns", phrase("Editor", "&Delete Columns"), {Qt::CTRL | Qt::Key_Delete}, [&] {
                       commands::deleteColumns(toolbox);
                   }});

    const auto askForSize = [&] {
        const Level& level = toolbox.document().level();
        askNumbers(canvas, toText(phrase("Editor", "Resize Level")),
                   {{toText(phrase("Editor", "Columns")), level.columns(), 1, maxColumns},
                    {toText(phrase("Editor", "Rows")), level.rows(), playRows, maxRows}},
                   [&](const QList<int>& numbers) { commands::resize(toolbox, numbers[0], numbers[1]); });
    };
    set.add(menu, {"resize", phrase("Editor", "&Resize…"), {Qt::CTRL | Qt::Key_R}, askForSize});
}

} // namespace

QMenu* makeLevelMenu(CommandSet& set, Canvas& canvas, const Refuse& refuse) {
    QMenu* menu = set.addMenu(phrase("Editor", "&Level"));
    addTools(set, menu, canvas.toolbox());
    menu->addSeparator();
    addColumnCommands(set, menu, canvas, refuse);
    return menu;
}

void addTestFlights(CommandSet& set, QMenu* menu, Toolbox& toolbox, const std::function<void(Setup)>& fly) {
    const Document& document = toolbox.document();
    set.add(menu, {"fly", phrase("Editor", "Test &Flight"), {Qt::Key_F5}, [fly] { fly({}); }});
    set.add(menu, {"fly-stage", phrase("Editor", "Fly This St&age"), {Qt::SHIFT | Qt::Key_F5}, [&, fly] {
                       fly({.marker = document.stages().numberAt(toolbox.cell().column)});
                   }});
    set.add(menu,
            {"fly-here", phrase("Editor", "Fly from &Here"), {Qt::Key_F6, Qt::CTRL | Qt::Key_F5}, [&toolbox, fly] {
                 fly({.startCell = toolbox.cell()});
             }});

    QMenu* stages = set.addMenu(phrase("Editor", "Fly from Sta&ge"), menu);
    for (int number = 1; number <= stageCount; ++number)
        set.add(stages, {"fly-stage-" + QString::number(number),
                         phrase("Editor", "Stage &%1").arg(number),
                         {},
                         [fly, number] { fly({.marker = number}); },
                         [&document, number] { return document.stages().marker(number).has_value(); }});
}

} // namespace sortie
