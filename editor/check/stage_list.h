#pragma once

#include <QTreeWidget>

#include <functional>
#include <set>

namespace sortie {

/// A row for each stage, of which one is chosen.
class StageList : public QTreeWidget {
    Q_OBJECT

public:
    explicit StageList(int columns);

    /// Has a row for each marker filled. The rows are reused, since this also runs in the middle of a click on one.
    void show(const std::set<int>& markers, int chosen, const std::function<void(QTreeWidgetItem&, int marker)>& fill);
    static int markerOf(const QTreeWidgetItem& row) { return row.data(0, Qt::UserRole).toInt(); }

    /// With spare rows, so that all seven stages still show when a low window takes some from every dock.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, 2 * fontMetrics().height()}; }

signals:
    void markerChosen(int marker);
    /// The chosen row was clicked, or Enter pressed on it.
    void placeRequested();

protected:
    int sizeHintForColumn(int column) const override { return QTreeWidget::sizeHintForColumn(column) + 5; }

private:
    bool m_listing = false;
};

} // namespace sortie
