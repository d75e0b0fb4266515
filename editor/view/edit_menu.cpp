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

void pasteClipboard(Canvas& canvas) {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.isEmpty()) {
        showRefusal(canvas, toText(phrase("Editor", "There is no text on the clipboard.")));
        return;
    }
    try {
        LevelFile pasted = parsePasted(text);
        Toolbox& toolbox = canvas.toolbox();
        toolbox.paste(std::move(pasted.level));
        toolbox.document().setNotes({toolbox.document().notes().file, std::move(pasted.notes)});
    } catch (const FileError& error) {
        showRefusal(canvas, toText(phrase("Editor", "The clipboard does not hold terrain. %1")).arg(error.message()));
    }
}

} // namespace

EditMenu::EditMenu(CommandSet& set, Canvas& canvas) : menu(set.addMenu(phrase("Editor", "&Edit"))) {
    Toolbox& toolbox = canvas.toolbox();
    QUndoStack& history = toolbox.document().undoStack();
    const auto hasSelection = [&] { return !toolbox.selection().empty(); };
    const auto isStamping = [&] { return toolbox.tool() == Tool::Stamp; };

    const auto stepBack = [&] { toolbox.isStroking() ? toolbox.escape() : history.undo(); };
    undo = set.add(menu, "undo", phrase("Editor", "&Undo"), {QKeySequence::Undo}, stepBack).enabledIf([&] {
        return history.canUndo();
    });
    redo = set.add(menu, "redo", phrase("Editor", "&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                   [&] { history.redo(); })
               .enabledIf([&] { return history.canRedo(); });
    menu->addSeparator();

    const auto cutSelection = [&] {
        copySelection(toolbox);
        commands::erase(toolbox);
    };
    cut = set.add(menu, "cut", phrase("Editor", "Cu&t"), {QKeySequence::Cut}, cutSelection).enabledIf(hasSelection);
    copy = set.add(menu, "copy", phrase("Editor", "&Copy"), {QKeySequence::Copy}, [&] { copySelection(toolbox); })
               .enabledIf(hasSelection);
    paste = set.add(menu, "paste", phrase("Editor", "&Paste"), {QKeySequence::Paste}, [&] { pasteClipboard(canvas); });
    erase = set.add(menu, "delete", phrase("Editor", "&Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
                    [&] { commands::erase(toolbox); });
    menu->addSeparator();

    set.add(menu, "select-all", phrase("Editor", "Select &All"), {Qt::CTRL | Qt::Key_A}, [&] {
        toolbox.setTool(Tool::Select);
        toolbox.select(Area::of(toolbox.document().level()));
    });
    set.add(menu, "select-none", phrase("Editor", "Select &None"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
            [&] { toolbox.select({}); })
        .enabledIf(hasSelection);
    menu->addSeparator();

    flipHorizontally = set.add(menu, "flip-horizontally", phrase("Editor", "Flip &Horizontally"), {Qt::Key_X},
                               [&] { commands::flip(toolbox, Flip::Horizontal); });
    flipVertically = set.add(menu, "flip-vertically", phrase("Editor", "Flip &Vertically"), {Qt::Key_Y},
                             [&] { commands::flip(toolbox, Flip::Vertical); });
    const auto toggleStamp = [&toolbox, isStamping] {
        isStamping() ? toolbox.setTool(Tool::Select) : toolbox.useStamp(selectedBlock(toolbox));
    };
    stamp = set.add(menu, "stamp", phrase("Editor", "Use as &Stamp"), {Qt::CTRL | Qt::Key_B}, toggleStamp)
                .enabledIf([=] { return hasSelection() || isStamping(); })
                .checkedIf(isStamping);
}

} // namespace sortie
