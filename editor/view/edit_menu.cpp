#include "editor/view/editor_menus.h"

#include "editor/model/level_commands.h"
#include "editor/model/stage_commands.h"
#include "editor/view/stamp_dialog.h"
#include "game/files/file_error.h"
#include "game/files/terrain/terrain_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace sortie {
namespace {

/// Beside the plain rows, which other programs take: an empty level with the settings of the stages that were copied.
constexpr auto stageSettingsType = "application/x-sortie-stage-settings";

void copySelection(Toolbox& toolbox) {
    toolbox.release();
    const Level block = copyBlock(toolbox.document().level(), commands::subject(toolbox));
    Level carrier(1);
    carrier.settings = block.settings;
    auto* data = new QMimeData;
    data->setText(rowsToText(block));
    data->setData(stageSettingsType, levelToText(carrier).toUtf8());
    QGuiApplication::clipboard()->setMimeData(data);
}

/// Rows from another program bring none, so their markers take those that the level has for them.
LevelSettings pastedSettings(const Level& level) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data != nullptr && data->hasFormat(stageSettingsType)
               ? levelFromText(QString::fromUtf8(data->data(stageSettingsType))).settings
               : level.settings;
}

void deleteSelection(Toolbox& toolbox) {
    toolbox.release();
    commands::isStageSelected(toolbox) ? commands::deleteStage(toolbox, toolbox.selection().left)
                                       : commands::erase(toolbox);
}

void pasteClipboard(Toolbox& toolbox, const Tool& tool) {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.isEmpty()) {
        emit toolbox.refused(phrase("Editor", "There is no text on the clipboard."));
        return;
    }
    try {
        LevelFile pasted = parsePasted(text);
        pasted.level.settings = pastedSettings(toolbox.document().level());
        toolbox.paste(std::move(pasted.level), tool);
        toolbox.document().setNotes({toolbox.document().notes().file, std::move(pasted.notes)});
    } catch (const FileError& error) {
        emit toolbox.refused(
            phrase("Editor", "The clipboard does not hold terrain. %1").arg(error.message().toStdString()));
    }
}

} // namespace

EditMenu::EditMenu(CommandSet& set, Canvas& canvas) : menu(set.addMenu(phrase("Editor", "&Edit"))) {
    Toolbox& toolbox = canvas.toolbox();
    QUndoStack& history = toolbox.document().undoStack();
    const auto hasSelection = [&] { return !toolbox.selection().empty(); };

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
        deleteSelection(toolbox);
    };
    cut = set.add(menu, "cut", phrase("Editor", "Cu&t"), {QKeySequence::Cut}, cutSelection).enabledIf(hasSelection);
    copy = set.add(menu, "copy", phrase("Editor", "&Copy"), {QKeySequence::Copy}, [&] { copySelection(toolbox); })
               .enabledIf(hasSelection);
    paste = set.add(menu, "paste", phrase("Editor", "&Paste"), {QKeySequence::Paste},
                    [&] { pasteClipboard(toolbox, Tool::Paste); });
    insert = set.add(menu, "paste-insert", phrase("Editor", "Paste and &Insert"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
                     [&] { pasteClipboard(toolbox, Tool::Insert); });
    erase = set.add(menu, "delete", phrase("Editor", "&Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
                    [&] { deleteSelection(toolbox); });
    menu->addSeparator();

    set.add(menu, "select-all", phrase("Editor", "Select &All"), {Qt::CTRL | Qt::Key_A}, [&] {
        toolbox.setTool(Tool::Select);
        toolbox.select(Area::of(toolbox.document().level()));
    });
    set.add(menu, "select-none", phrase("Editor", "Select &None"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
            [&] { toolbox.select({}); })
        .enabledIf(hasSelection);
    addStageCommands(set, toolbox);
    menu->addSeparator();

    flipHorizontally = set.add(menu, "flip-horizontally", phrase("Editor", "Flip &Horizontally"), {Qt::Key_X},
                               [&] { commands::flip(toolbox, Flip::Horizontal); });
    flipVertically = set.add(menu, "flip-vertically", phrase("Editor", "Flip &Vertically"), {Qt::Key_Y},
                             [&] { commands::flip(toolbox, Flip::Vertical); });
    menu->addSeparator();
    addStampCommands(set, canvas);
}

void EditMenu::addStampCommands(CommandSet& set, Canvas& canvas) {
    Toolbox& toolbox = canvas.toolbox();
    const auto hasSelection = [&] { return !toolbox.selection().empty(); };
    const auto isStamping = [&] { return toolbox.tool() == Tool::Stamp; };
    const auto toggleStamp = [&toolbox, hasSelection, isStamping] {
        toolbox.release();
        if (isStamping())
            toolbox.setTool(Tool::Select);
        else if (const auto taken =
                     hasSelection() ? stampOf(toolbox.document().level(), toolbox.selection()) : toolbox.lastStamp())
            toolbox.useStamp(taken->block, taken->footing);
    };
    stamp = set.add(menu, "stamp", phrase("Editor", "Use as &Stamp"), {Qt::CTRL | Qt::Key_B}, toggleStamp)
                .enabledIf([&toolbox, hasSelection] { return hasSelection() || toolbox.lastStamp(); })
                .checkedIf(isStamping);
    saveStamp = set.add(menu, "save-stamp", phrase("Editor", "Save as Sta&mp…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
                        [&] { StampDialog::openOver(canvas).addSelection(); })
                    .enabledIf(hasSelection);
    stamps = set.add(menu, "stamps", phrase("Editor", "Stamp &Library…"), {Qt::CTRL | Qt::Key_K},
                     [&] { StampDialog::openOver(canvas); });
}

void EditMenu::addStageCommands(CommandSet& set, Toolbox& toolbox) {
    stageMenu = set.addMenu(phrase("Editor", "Sta&ge"), menu);
    const auto add = [&](const QString& name, const Phrase& text, const QList<QKeySequence>& keys,
                         void (*run)(Toolbox&, int)) {
        set.add(stageMenu, name, text, keys, [&toolbox, run] { run(toolbox, commands::subject(toolbox).left); })
            .enabledIf([&toolbox] { return !toolbox.document().stages().all().empty(); });
    };
    // The selection would otherwise keep any other stage from being chosen.
    add("select-stage", phrase("Editor", "&Select Stage"), {Qt::CTRL | Qt::Key_T},
        [](Toolbox& tools, int) { commands::selectStage(tools, tools.cell().column); });
    add("move-stage-left", phrase("Editor", "Move Stage &Left"),
        {Qt::CTRL | Qt::Key_BracketLeft, Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp},
        [](Toolbox& tools, int column) { commands::moveStage(tools, column, -1); });
    add("move-stage-right", phrase("Editor", "Move Stage &Right"),
        {Qt::CTRL | Qt::Key_BracketRight, Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown},
        [](Toolbox& tools, int column) { commands::moveStage(tools, column, 1); });
    add("duplicate-stage", phrase("Editor", "D&uplicate Stage"), {Qt::CTRL | Qt::Key_D},
        [](Toolbox& tools, int column) { commands::duplicateStage(tools, column); });
    add("delete-stage", phrase("Editor", "&Delete Stage"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Delete},
        commands::deleteStage);
}

} // namespace sortie
