#include "app/window/main_window.h"
#include "app/window/workshop.h"
#include "editor/sets/set_list.h"
#include "editor/storage/recent_files.h"
#include "editor/view/editor.h"
#include "editor/view/minimap.h"
#include "editor/view/stamp_dialog.h"
#include "game/files/replay_file.h"
#include "game/files/safe_save.h"
#include "game/files/set_file.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/bench/bench.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QMouseEvent>
#include <QSettings>
#include <QTemporaryDir>

using namespace sortie;

namespace {

/// The longest time for which the window does not get back to its events, during an action and just after it.
double longestFreezeMs(const std::function<void()>& action, int afterMs) {
    QElapsedTimer sinceBeat;
    double longest = 0;
    QTimer beat;
    QObject::connect(&beat, &QTimer::timeout, [&] {
        longest = std::max(longest, static_cast<double>(sinceBeat.nsecsElapsed()) / 1e6);
        sinceBeat.start();
    });
    sinceBeat.start();
    beat.start(1);
    action();
    QEventLoop loop;
    QTimer::singleShot(afterMs, &loop, &QEventLoop::quit);
    loop.exec();
    return longest;
}

/// A turret in every cell but those of the markers' row, after an opening in which a flight can start.
Level turretLevel(int columns) {
    constexpr int lane = 4;
    Level level = bench::rollingLevel(columns);
    level.settings.wide = true;
    for (int column = 30; column < columns; ++column)
        for (int row = 0; row < playRows; ++row)
            if (row != lane)
                level.set({column, row}, Glyph::Turret);
    return level;
}

/// Goes through a window as a user would, and reports each long freeze and the longest.
class WindowTour {
public:
    WindowTour(Level level, const QString& kind)
        : m_level(std::move(level)), m_name(QString("%1 %2").arg(m_level.columns()).arg(kind)) {
        QSettings().clear();
        saveFile(m_path, levelToText(m_level).toUtf8());
        m_window.showEditor();
        m_window.show();
        QCoreApplication::processEvents();
    }

    void run() {
        time("open", [&] { storage().open(m_path); }, 1500);
        useTimeHandle();
        edit();
        editStages();
        useStamps();
        lookAround();
        store();
        useSecondWindow();
        useSet();
        play();
        useOwnLevelsMenu();
        time("close", [&] { m_window.close(); });
        bench::report(QString("longest freeze of %1, %2 (%3)").arg(m_timed).arg(m_name, m_worst.second), m_worst.first,
                      "ms", 100);
    }

private:
    LevelStorage& storage() { return m_window.workshop().storage(); }
    Canvas& canvas() { return m_window.workshop().editor()->canvas(); }

    template <typename Part>
    Part& part(const QString& name = {}) {
        auto* found = m_window.findChild<Part*>(name);
        if (found == nullptr)
            qFatal("the window has no %s", qPrintable(name));
        return *found;
    }

    void time(const QString& what, const std::function<void()>& action, int afterMs = 150) {
        const double ms = longestFreezeMs(action, afterMs);
        m_worst = std::max(m_worst, {ms, what});
        ++m_timed;
        if (ms > 50)
            bench::report(what + ", " + m_name, ms, "ms", 100);
    }

    void trigger(std::initializer_list<const char*> actions) {
        for (const char* name : actions)
            time(name, [&] { part<QAction>(name).trigger(); });
    }

    /// Each move of the pointer is painted before the next.
    void drag(const QString& what, QWidget& widget) {
        const auto send = [&](QEvent::Type type, int tenths) {
            const QPointF place(widget.width() * tenths / 10.0, widget.height() / 2.0);
            QMouseEvent event(type, place, widget.mapToGlobal(place),
                              type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
            QApplication::sendEvent(&widget, &event);
            QCoreApplication::processEvents();
        };
        time(what, [&] {
            send(QEvent::MouseButtonPress, 1);
            for (int tenths = 2; tenths < 10; ++tenths)
                send(QEvent::MouseMove, tenths);
            send(QEvent::MouseButtonRelease, 9);
        });
    }

    void useTimeHandle() {
        constexpr int patienceSeconds = 10;
        for (int second = 0; second < patienceSeconds && !part<QAction>("moment-later").isEnabled(); ++second)
            time("flight check", [] {}, 1000);
        drag("time handle", part<QWidget>("timeStrip"));
        trigger({"moment-later", "moment-hide"});
    }

    void edit() {
        drag("brush", *canvas().viewport());
        trigger({"select-all", "copy", "flip-horizontally", "flip-vertically", "undo", "undo", "redo", "undo", "cut",
                 "undo", "select-all", "delete", "undo", "select-none", "paste"});
        drag("pasting", *canvas().viewport());
        trigger({"undo", "select-none", "delete-columns", "insert-columns"});
    }

    void editStages() {
        time("Stages panel", [&] { part<QDockWidget>("stagesDock").raise(); });
        for (const char* button : {"stage2", "ufos", "renumberMarkers"})
            time(button, [&] { part<QAbstractButton>(button).click(); });
        // The deleted stage leaves room for the duplicate in the longest level.
        trigger({"select-stage", "move-stage-right", "move-stage-left", "delete-stage", "select-stage",
                 "duplicate-stage", "undo", "undo"});
    }

    void useStamps() {
        trigger({"select-all", "stamp"});
        drag("stamping", *canvas().viewport());
        trigger({"undo", "select-all", "save-stamp"});
        part<StampDialog>().close();
        trigger({"select-none", "stamps"});
        part<StampDialog>().close();
    }

    /// From afar, the most problems and threats are in view.
    void lookAround() {
        trigger({"next-problem"});
        time("zoom far out", [&] { canvas().setZoom(0, {}); });
        drag("minimap", part<Minimap>());
        trigger({"zoom-fit"});
    }

    void store() {
        trigger({"fly", "switchPage"});
        time("recovery copy", [] {}, 1500);
        time("save", [&] { storage().save(); });
        m_level.set({3, 3}, Glyph::Wall);
        saveFile(m_path, levelToText(m_level).toUtf8());
        time("reload", [] {}, 1500);
        time("language", [&] { m_preferences.changeForThisRun([](Preferences& p) { p.language = "ja"; }); });
        time("theme", [&] { m_preferences.changeForThisRun([](Preferences& p) { p.theme = "dark"; }); });
    }

    void useSecondWindow() {
        trigger({"newWindow"});
        QList<MainWindow*> others = MainWindow::all();
        others.removeOne(&m_window);
        time("open in a second window", [&] { others.first()->workshop().storage().open(m_path); }, 500);
        time("close a second window", [&] { others.first()->close(); });
    }

    QStringList copiesOfLevel(int count) {
        QStringList paths;
        for (int copy = 0; copy < count; ++copy) {
            paths << m_folder.filePath(QString("copy-%1.txt").arg(copy));
            QFile::copy(m_path, paths.last());
        }
        return paths;
    }

    QString largestSet() {
        const QString path = m_folder.filePath("set.sortie");
        writeSetFile(path, {.levels = copiesOfLevel(std::min(maxSetLevels, maxSetColumns / m_level.columns()))});
        return path;
    }

    void useSet() {
        const QString path = largestSet();
        time("open a set", [&] { m_window.workshop().sets().open(path); }, 1000);
        part<SetList>().setCurrentRow(0);
        trigger({"set-remove", "set-undo", "set-play", "switchPage", "set-hide"});
        time("choose a set", [&] { m_window.arcade().chooseOrExplain(path); });
    }

    void play() {
        time("choose to play", [&] { m_window.arcade().chooseOrExplain(m_path); });
        time("new game", [&] { m_window.arcade().start(); });
        m_window.host().advance(200);
        const QString replay = m_folder.filePath("run.json");
        writeReplayFile(replay, m_window.host().session()->recording());
        time("enter a score", [&] { m_window.arcade().showTitle(); });
        time("open a replay", [&] { m_window.arcade().watchOrExplain(replay); });
        time("title", [&] { m_window.arcade().showTitle(); });
    }

    void useOwnLevelsMenu() {
        for (const QString& path : copiesOfLevel(10))
            addRecentLevelFile(path);
        time("menu", [&] { emit m_window.arcade().menuRequested(); });
        const std::vector<Page::Item> items = m_window.host().page()->page().items;
        const auto own = std::ranges::find(items, std::string_view("Your levels"),
                                           [](const Page::Item& item) { return std::string_view(item.text.source); });
        time("Your levels", own->choose, 1500);
    }

    Level m_level;
    QString m_name;
    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("level.txt");
    PreferenceStore m_preferences;
    MainWindow m_window{m_preferences};
    std::pair<double, QString> m_worst;
    int m_timed = 0;
};

} // namespace

SORTIE_BENCH(window) {
    for (const int columns : {100, 1'000, 10'000, 100'000}) {
        WindowTour(bench::rollingLevel(columns), "columns").run();
        WindowTour(turretLevel(columns), "columns of turrets").run();
    }
}
