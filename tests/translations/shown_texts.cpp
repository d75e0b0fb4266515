#include "tests/translations/shown_texts.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QMenu>
#include <QPointer>
#include <QTabBar>
#include <QTextDocument>
#include <QTextDocumentFragment>

namespace sortie::test {
namespace {

void addProperties(const QObject& object, QStringList& texts) {
    for (const char* name : {"text", "title", "windowTitle", "toolTip", "statusTip", "placeholderText",
                             "accessibleName", "accessibleDescription", "suffix", "plainText"}) {
        const QString text = object.property(name).toString();
        texts.append(Qt::mightBeRichText(text) ? QTextDocumentFragment::fromHtml(text).toPlainText() : text);
    }
}

void addItems(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& texts) {
    for (int column = 0; column < model.columnCount(parent); ++column) {
        texts.append(model.headerData(column, Qt::Horizontal).toString());
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex index = model.index(row, column, parent);
            for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole})
                texts.append(index.data(role).toString());
            if (model.hasChildren(index))
                addItems(model, index, texts);
        }
    }
}

void addActions(const QWidget& widget, QStringList& texts) {
    for (const QAction* action : widget.actions()) {
        texts.append(action->text());
        if (QMenu* menu = QMenu::menuInAction(action)) {
            emit menu->aboutToShow();
            addActions(*menu, texts);
        }
    }
}

/// Qt names these for screen readers once, in the language that they were made in.
bool isQtsOwnButton(const QWidget& widget) {
    return widget.inherits("QDockWidgetTitleButton") || qobject_cast<QTabBar*>(widget.parent()) != nullptr;
}

} // namespace

QStringList shownTexts(QWidget& root) {
    // The lists and fields of a file dialog hold the names of files.
    const bool forFiles = qobject_cast<QFileDialog*>(&root) != nullptr;
    QStringList texts;
    // Filling a menu may delete widgets.
    const QList<QWidget*> widgets = root.findChildren<QWidget*>() << &root;
    for (const QPointer<QWidget>& widget : QList<QPointer<QWidget>>(widgets.begin(), widgets.end())) {
        if (!widget || isQtsOwnButton(*widget) ||
            (forFiles && (widget->inherits("QLineEdit") || widget->inherits("QAbstractItemView"))))
            continue;
        addProperties(*widget, texts);
        addActions(*widget, texts);
        if (const auto* view = qobject_cast<QAbstractItemView*>(widget); view != nullptr && view->model() != nullptr)
            addItems(*view->model(), {}, texts);
        if (const auto* tabs = qobject_cast<QTabBar*>(widget))
            for (int tab = 0; tab < tabs->count(); ++tab)
                texts.append(tabs->tabText(tab));
    }
    texts.removeDuplicates();
    texts.sort();
    return texts;
}

} // namespace sortie::test
