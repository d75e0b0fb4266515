#include "editor/check/stage_list.h"

#include "game/scramble/level/glyph.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include <utility>

namespace sortie {

StageList::StageList(int columns) {
    setColumnCount(columns);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!m_listing && !selectedItems().isEmpty())
            emit markerChosen(markerOf(*selectedItems().first()));
    });
    for (const auto used : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(this, used, this, [this](const QTreeWidgetItem* row) {
            emit markerChosen(markerOf(*row));
            emit placeRequested();
        });
    }
}

QSize StageList::sizeHint() const {
    return {0, (stageCount + 4) * (fontMetrics().height() + 3)};
}

void StageList::show(const std::set<int>& markers, int chosen, const std::function<void(QTreeWidgetItem&, int)>& fill) {
    const QScopedValueRollback listing(m_listing, true);
    while (std::cmp_greater(topLevelItemCount(), markers.size()))
        delete topLevelItem(0);
    for (int index = 0; const int marker : markers) {
        QTreeWidgetItem* row = index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        ++index;
        row->setData(0, Qt::UserRole, marker);
        fill(*row, marker);
        if (marker == chosen)
            setCurrentItem(row);
    }
}

} // namespace sortie
