#include "editor/view/shortcut_list.h"

#include "editor/view/form_parts.h"
#include "game/desktop/text/action_text.h"
#include "game/desktop/text/translation.h"

#include <QDialog>
#include <QHeaderView>
#include <QMenu>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sortie {
namespace {

using Gestures = std::initializer_list<std::pair<Phrase, Phrase>>;

QTreeWidgetItem* addGroup(QTreeWidget& tree, const QString& title) {
    auto* group = new QTreeWidgetItem(&tree, {title});
    QFont bold = tree.font();
    bold.setBold(true);
    group->setFont(0, bold);
    return group;
}

void listGestures(QTreeWidget& tree, const Phrase& title, Gestures gestures) {
    QTreeWidgetItem* group = addGroup(tree, toText(title));
    for (const auto& [what, how] : gestures)
        group->addChild(new QTreeWidgetItem({toText(what), toText(how)}));
}

void listActions(QTreeWidget& tree, const QString& title, const QList<QAction*>& actions) {
    QTreeWidgetItem* group = addGroup(tree, title);
    for (const QAction* action : actions) {
        if (const QMenu* menu = QMenu::menuInAction(action))
            listActions(tree, bareText(action->text()), menu->actions());
        else if (!action->shortcut().isEmpty())
            group->addChild(
                new QTreeWidgetItem({action->iconText(), action->shortcut().toString(QKeySequence::NativeText)}));
    }
    if (group->childCount() == 0)
        delete group;
}

} // namespace

void showShortcutList(QWidget& parent, const QList<QAction*>& menus) {
    auto* tree = new QTreeWidget;
    tree->setHeaderLabels({toText(phrase("Shortcuts", "Command")), toText(phrase("Shortcuts", "Keys"))});
    tree->setAlternatingRowColors(true);
    listGestures(*tree, phrase("Shortcuts", "Mouse"),
                 {{phrase("Shortcuts", "Use the tool"), phrase("Shortcuts", "Left button")},
                  {phrase("Shortcuts", "Erase"), phrase("Shortcuts", "Right button")},
                  {phrase("Shortcuts", "Draw straight"), phrase("Shortcuts", "Shift+drag")},
                  {phrase("Shortcuts", "Line from the last point"), phrase("Shortcuts", "Shift+click")},
                  {phrase("Shortcuts", "No snapping, no slopes"), phrase("Shortcuts", "Ctrl+click or Ctrl+drag")},
                  {phrase("Shortcuts", "Scroll along the course"), phrase("Shortcuts", "Wheel")},
                  {phrase("Shortcuts", "Scroll up and down"), phrase("Shortcuts", "Shift+wheel")},
                  {phrase("Shortcuts", "Zoom"), phrase("Shortcuts", "Ctrl+wheel")},
                  {phrase("Shortcuts", "Pan"), phrase("Shortcuts", "Middle button or Space+drag")}});
    listGestures(*tree, phrase("Shortcuts", "Cursor"),
                 {{phrase("Shortcuts", "Move"), phrase("Shortcuts", "Arrows, Page Up, Page Down, Home, End")},
                  {phrase("Shortcuts", "Use the tool"), phrase("Shortcuts", "Enter")},
                  {phrase("Shortcuts", "Drag with the tool"), phrase("Shortcuts", "Shift+arrows")},
                  {phrase("Shortcuts", "Move the selection"), phrase("Shortcuts", "Alt+arrows")},
                  {phrase("Shortcuts", "Cancel"), phrase("Shortcuts", "Esc")}});
    listActions(*tree, {}, menus);
    tree->expandAll();
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(toText(phrase("Shortcuts", "Editor Shortcuts")));
    tree->setAccessibleName(dialog->windowTitle());
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(tree);
    layout->addWidget(buttonsFor(*dialog, QDialogButtonBox::Close));
    dialog->resize(QSize(580, 600).boundedTo(parent.screen()->availableSize() * 0.9));
    dialog->open();
}

} // namespace sortie
