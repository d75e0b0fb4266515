#pragma once

#include "game/core/phrase.h"

#include <QByteArray>
#include <QList>
#include <QObject>
#include <QPointer>
#include <QToolBar>

class QDockWidget;
class QMainWindow;

namespace sortie {

/// Whether the panels of one side, above each other, would not fit.
bool isOnLowScreen(const QWidget& window);

/// The editor's docks and tool bar in a window that also shows other things. It hides them while the editor is
/// away, and remembers how the user had them, then and between runs.
class DockLayout : public QObject {
public:
    explicit DockLayout(QMainWindow& window);
    ~DockLayout() override;

    QToolBar& toolBar() const { return *m_toolBar; }
    /// `id` is the name under which its place is remembered.
    QDockWidget* addDock(const QString& id, const Phrase& title, QWidget* panel, Qt::DockWidgetArea area);
    /// Returns to the arrangement of a first run.
    void reset();

    void setActive(bool active);
    void save() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange(const QByteArray& state);
    /// Gives the last of them, if there is any.
    QDockWidget* joinAsTabs(Qt::DockWidgetArea area);
    void showAll(bool shown);

    QMainWindow& m_window;
    QPointer<QToolBar> m_toolBar;
    QList<QPointer<QDockWidget>> m_docks;
    QByteArray m_default;
    QByteArray m_state; ///< The arrangement while the editor is away.
    bool m_active = false;
};

} // namespace sortie
