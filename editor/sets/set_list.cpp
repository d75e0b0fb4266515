#include "editor/sets/set_list.h"

#include "editor/check/verdict_wording.h"
#include "editor/storage/file_dialog.h"
#include "editor/view/editor_icon.h"
#include "game/desktop/text/translation.h"
#include "game/files/file_path.h"

#include <QDir>
#include <QDropEvent>
#include <QHeaderView>
#include <QPainter>
#include <QTextDocument>

#include <algorithm>

namespace sortie {
namespace {

enum SetColumn { NumberColumn, NameColumn, FileColumn, VerdictColumn, DifficultyColumn, SetColumns };

} // namespace

SetList::SetList() {
    setColumnCount(SetColumns);
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const int column : {NameColumn, FileColumn})
        header()->setSectionResizeMode(column, QHeaderView::Stretch);
    header()->setSectionResizeMode(VerdictColumn, QHeaderView::Fixed);
    header()->resizeSection(VerdictColumn, 8 * fontMetrics().height());
    keepTranslated(this, [this] {
        setHeaderLabels({{}, tr("Level"), tr("File"), tr("Verdict"), tr("Difficulty")});
        setAccessibleName(tr("Levels of the set"));
    });
}

void SetList::showLevels(const QStringList& paths, const SetSurvey& survey) {
    while (topLevelItemCount() > paths.size())
        delete topLevelItem(topLevelItemCount() - 1);
    QList<QTreeWidgetItem*> added(paths.size() - topLevelItemCount());
    std::ranges::generate(added, [] { return new QTreeWidgetItem; });
    addTopLevelItems(added);
    // Told of each cell by itself, the header would measure every row each time.
    QSignalBlocker quiet(model());
    for (int row = 0; row < paths.size(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        const SetSurvey::Findings found = survey.of(paths[row]);
        const QFileInfo file(paths[row]);
        item->setFlags(item->flags() & ~Qt::ItemIsDropEnabled);
        item->setText(NumberColumn, QString::number(row + 1));
        item->setText(NameColumn, found.name.isEmpty() ? file.completeBaseName() : found.name);
        item->setText(FileColumn, file.fileName());
        if (found.error.isEmpty()) {
            item->setIcon(VerdictColumn, verdicts::iconOf(found.verdict));
            item->setText(VerdictColumn, found.verdict ? verdicts::nameOf(*found.verdict) : tr("Checking…"));
        } else {
            item->setIcon(VerdictColumn, colouredIcon("warning"));
            item->setText(VerdictColumn, fileExists(paths[row]) ? tr("Unreadable") : tr("Missing"));
        }
        item->setText(DifficultyColumn, found.difficulty ? toText(playtest::nameOf(*found.difficulty))
                                        : found.isDone() ? QStringLiteral("–")
                                                         : QStringLiteral("…"));
        const QString tip = Qt::convertFromPlainText(
            found.error.isEmpty() ? QDir::toNativeSeparators(paths[row]) : found.error, Qt::WhiteSpaceNormal);
        for (int column = 0; column < SetColumns; ++column)
            item->setToolTip(column, tip);
    }
    quiet.unblock();
    if (!paths.isEmpty())
        emit model()->dataChanged(model()->index(0, 0), model()->index(topLevelItemCount() - 1, SetColumns - 1));
}

QStringList SetList::mimeTypes() const {
    return QTreeWidget::mimeTypes() << "text/uri-list";
}

void SetList::dropEvent(QDropEvent* event) {
    const QPoint place = event->position().toPoint();
    const QModelIndex under = indexAt(place);
    const int before =
        under.isValid() ? under.row() + int{place.y() > visualRect(under).center().y()} : topLevelItemCount();
    // After a move, Qt would remove the row that was dragged.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    if (event->source() == this)
        emit dragged(currentRow(), before - int{before > currentRow()});
    else
        emit filesDropped(before, droppedPaths(*event));
}

void SetList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Add levels with the buttons above, or drop their files here."));
}

} // namespace sortie
