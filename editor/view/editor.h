#pragma once

#include "editor/model/document.h"
#include "editor/view/canvas.h"
#include "game/core/game.h"
#include "game/scramble/flight/flight_log.h"
#include "game/scramble/level/problems.h"

#include <QObject>

#include <memory>
#include <vector>

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;

namespace sortie {

/// The level editor: a page for the middle of a window, and the tool bar, docks and status labels around it.
/// It starts inactive, and must be destroyed before the document and the window.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor(Document& document, QMainWindow& window);
    ~Editor() override;

    /// Goes in the window's stack of pages.
    QWidget* page() const;
    /// Shows or hides everything around the page. While inactive the editor claims no keys and runs no timers.
    void setActive(bool active);
    /// Remembers the docks and view options for the next run, whether or not the editor is active.
    void saveLayout() const;

    QMenu* editMenu() const;
    QMenu* viewMenu() const;
    QMenu* levelMenu() const;
    /// Puts actions at the start of the tool bar.
    void addToolBarActions(const QList<QAction*>& actions);

    /// Adds a flight to those that are drawn on the level.
    void showFlight(flight::FlightLog log);
    void setShowsFlights(bool shown);
    /// Lists these among the level's problems, in place of the last.
    void showAdvice(std::vector<Problem> advice);
    void goToCell(Cell cell);
    /// For when another level has been opened. A level that is only reloaded keeps its view.
    void goToStart();

    Canvas& canvas() const;
    /// Puts a widget under the canvas, with the same left edge.
    void addStrip(QWidget* strip);
    /// Adds a panel that shows until the user closes it. `id` names it in the remembered layout.
    QDockWidget* addDock(const QString& id, const Phrase& title, QWidget* panel);

signals:
    void testFlightRequested(const sortie::Setup& setup);

private:
    struct Parts;

    void addPanels();
    void addFlightPathCommands();
    /// Gives those that go on the tool bar.
    QList<QAction*> addViewOptions();
    void fillBars(const QList<QAction*>& viewOptions);

    std::unique_ptr<Parts> m_parts;
};

} // namespace sortie
