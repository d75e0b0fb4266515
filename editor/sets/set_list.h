#pragma once

#include "editor/sets/set_survey.h"

#include <QTreeWidget>

namespace sortie {

/// A set's levels with what is known of each. It changes nothing itself.
class SetList : public QTreeWidget {
    Q_OBJECT

public:
    SetList();

    void showLevels(const QStringList& paths, const SetSurvey& survey);
    /// -1 if there is none.
    int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row) { setCurrentItem(topLevelItem(row)); }

signals:
    void dragged(int from, int to);
    void filesDropped(int before, const QStringList& paths);

protected:
    QStringList mimeTypes() const override;
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction | Qt::MoveAction; }
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace sortie
