#include "editor/view/editor_menus.h"

#include "editor/model/level_commands.h"
#include "game/desktop/text/translation.h"
#include "game/files/file_error.h"
#include "game/files/terrain/terrain_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace sortie {
namespace {

Level selectedBlock(Toolbox& toolbox) {
    toolbox.release();
    return copyBlock(toolbox.document().level(), commands::subject(toolbox));
}

void copySelection(Toolbox& toolbox) {
    QGuiApplication::clipboard()->setText(rowsToText(selectedBlock(toolbox)));
}

void pasteClipboard(Toolbox& toolbox, const Refuse& refuse) {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.isEmpty()) {
        refuse(toText(phrase("Editor", "There is no text on the clipboard.")));
        return;
    }
    try {
        toolbox.paste(rowsFromText(text));
    } catch (const FileError& error) {
        refuse(toText(phrase("Editor", "The clipboard does not hold terrain. %1")).arg(error.message()));
    }
}

} // namespace

QMenu* makeEditMenu(CommandSet& set, Toolbox& toolbox, const Refuse& refuse) {
    QMenu* menu = set.addMenu(phrase("Editor", "&Edit"));
    QUndoStack& history = toolbox.document().undoStack();
    const auto hasSelection = [&toolbox] { return !toolbox.selection().empty(); };

    const auto undo = [&] { toolbox.isStroking() ? toolbox.escape() : history.undo(); };
    set.add(menu, {"undo", phrase("Editor", "&Undo"), {QKeySequence::Undo}, undo, [&] { return history.canUndo(); }});
    set.add(menu, {"redo",
                   phrase("Editor", "&Redo"),
                   {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                   [&] { history.redo(); },
                   [&] { return history.canRedo(); }});
    menu->addSeparator();

    const auto cut = [&] {
        copySelection(toolbox);
        commands::erase(toolbox);
    };
    set.add(menu, {"cut", phrase("Editor", "Cu&t"), {QKeySequence::Cut}, cut, hasSelection});
    set.add(menu,
            {"copy", phrase("Editor", "&Copy"), {QKeySequence::Copy}, [&] { copySelection(toolbox); }, hasSelection});
    set.add(menu, {"paste", phrase("Editor", "&Paste"), {QKeySequence::Paste}, [&toolbox, refuse] {
                       pasteClipboard(toolbox, refuse);
                   }});
    set.add(menu, {"delete", phrase("Editor", "&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, [&] {
                       commands::erase(toolbox);
                   }});
    menu->addSeparator();

    const auto selectAll = [&] {
        toolbox.setTool(Tool::Select);
        toolbox.select(Area::of(toolbox.document().level()));
    };
    set.add(menu, {"select-all", phrase("Editor", "Select &All"), {Qt::CTRL | Qt::Key_A}, selectAll});
    set.add(menu, {"select-none",
                   phrase("Editor", "Select &None"),
                   {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                   [&] { toolbox.select({}); },
                   hasSelection});
    menu->addSeparator();

    set.add(menu, {"flip-horizontally", phrase("Editor", "Flip &Horizontally"), {Qt::Key_X}, [&] {
                       commands::flip(toolbox, Flip::Horizontal);
                   }});
    set.add(menu, {"flip-vertically", phrase("Editor", "Flip &Vertically"), {Qt::Key_Y}, [&] {
                       commands::flip(toolbox, Flip::Vertical);
                   }});
    const auto stamp = [&] {
        toolbox.tool() == Tool::Stamp ? toolbox.setTool(Tool::Select) : toolbox.useStamp(selectedBlock(toolbox));
    };
    set.add(menu, {"stamp",
                   phrase("Editor", "Use as &Stamp"),
                   {Qt::CTRL | Qt::Key_B},
                   stamp,
                   [&toolbox, hasSelection] { return hasSelection() || toolbox.tool() == Tool::Stamp; },
                   [&] { return toolbox.tool() == Tool::Stamp; }});
    return menu;
}

} // namespace sortie
