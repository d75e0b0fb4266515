#include "app/window/main_window.h"
#include "app/window/workshop.h"
#include "editor/view/editor.h"
#include "game/files/replay_file.h"
#include "game/files/safe_save.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/bench/bench.h"

#include <QElapsedTimer>
#include <QEventLoop>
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

void timeEveryAction(int columns) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("level.txt");
    Level level = bench::rollingLevel(columns);
    saveFile(path, levelToText(level).toUtf8());
    PreferenceStore preferences;
    MainWindow window(preferences);
    window.showEditor();
    window.show();
    QCoreApplication::processEvents();

    std::pair<double, QString> worst;
    const auto time = [&](const QString& what, const std::function<void()>& action, int afterMs = 150) {
        const double ms = longestFreezeMs(action, afterMs);
        worst = std::max(worst, {ms, what});
        if (ms > 50)
            bench::report(QString("%1, %2 columns").arg(what).arg(columns), ms, "ms", 100);
    };
    LevelStorage& storage = window.workshop().storage();
    time("open", [&] { storage.open(path); }, 1500);
    for (const char* name :
         {"select-all",  "copy",           "flip-horizontally", "flip-vertically", "undo",     "redo",         "cut",
          "undo",        "stamp",          "select-all",        "delete",          "undo",     "select-none",  "paste",
          "select-none", "delete-columns", "insert-columns",    "zoom-out",        "zoom-fit", "next-problem", "fly",
          "switchPage"}) {
        auto* action = window.findChild<QAction*>(name);
        if (action == nullptr)
            qFatal("there is no action %s", name);
        time(name, [&] { action->trigger(); });
    }
    time("recovery copy", [] {}, 1500);
    time("save", [&] { storage.save(); });
    level.set({3, 3}, Glyph::Wall);
    saveFile(path, levelToText(level).toUtf8());
    time("reload", [] {}, 1500);
    time("language", [&] { preferences.changeForThisRun([](Preferences& p) { p.language = "ja"; }); });
    time("theme", [&] { preferences.changeForThisRun([](Preferences& p) { p.theme = "dark"; }); });
    time("choose to play", [&] { window.arcade().useLevelFile(path); });
    time("new game", [&] { window.arcade().start(); });
    window.host().advance(200);
    writeReplayFile(folder.filePath("run.json"), window.host().session()->recording());
    time("enter a score", [&] { window.arcade().showTitle(); });
    time("open a replay", [&] { window.arcade().watchFile(folder.filePath("run.json")); });
    time("close", [&] { window.close(); });
    bench::report(QString("longest freeze, %1 columns (%2)").arg(columns).arg(worst.second), worst.first, "ms", 100);
}

} // namespace

SORTIE_BENCH(window) {
    for (const int columns : {100, 1'000, 10'000, 100'000})
        timeEveryAction(columns);
}
