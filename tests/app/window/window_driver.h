#pragma once

#include "app/window/main_window.h"
#include "app/window/workshop.h"
#include "game/files/built_in_levels.h"
#include "tests/support/test_support.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

namespace sortie::test {

/// The real main window on its title screen.
struct WindowDriver {
    /// Unless the settings name a level, it opens on `firstLevel`. An empty one leaves the choice to the program.
    explicit WindowDriver(const QString& firstLevel = mainCourse().path) {
        if (preferences.get().levelPath.isEmpty() && !firstLevel.isEmpty())
            window.arcade().useLevelFile(firstLevel);
        window.arcade().fixSeed(1);
        window.arcade().showTitle();
        window.show();
        activate();
    }

    static void forgetSettingsAndScores() {
        QSettings().sync();
        QFile::remove(QSettings().fileName());
        QDir(ScoreTable::defaultFolder()).removeRecursively();
        QDir(SetProgress::defaultFolder()).removeRecursively();
        for (const char* suffix : {".txt", ".sortie"})
            for (const auto& slot : RecoverySlot::abandoned(suffix))
                QFile::remove(slot->path());
    }

    void activate() {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
    /// Through the window, so that shortcuts and the focus decide where it goes.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }
    QList<QAction*> actions() { return window.findChildren<QAction*>(); }
    void trigger(const char* name) {
        for (QAction* action : actions())
            if (action->objectName() == name)
                return action->trigger();
        QFAIL(name);
    }
    GameHost& host() { return window.host(); }
    Scene scene() { return host().state().scene; }
    Document& document() { return window.workshop().document(); }

    /// Does `action`, and gives the dialog that it opens to `answer`, which closes it. False if none came.
    template <typename Dialog = QDialog>
    bool answering(const std::function<void()>& action,
                   const std::type_identity_t<std::function<void(Dialog&)>>& answer) {
        bool answered = false;
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                watch.stop();
                answer(*dialog);
                answered = true;
            }
        });
        watch.start(5);
        action();
        const bool came = QTest::qWaitFor([&] { return answered; }, 10'000);
        activate();
        return came;
    }

    /// Holds fire and bomb, since a run that hits nothing is not entered.
    void playFor(int ticks) {
        for (int tick = 0; tick < ticks && scene() == Scene::Play; ++tick) {
            for (const Command command : {Command::Fire, Command::Bomb})
                host().act(&Flow::controllerChanged, command, tick % 8 == 0);
            host().advance(1);
        }
    }
    void playUntilGameOver() { playFor(100'000); }
    /// Lets the end of a run pass until the name is asked for.
    bool awaitPage() {
        for (int tick = 0; tick < 1000 && host().page() == nullptr; ++tick)
            host().advance(1);
        return host().page() != nullptr;
    }
    /// Goes down a list in the picture as far as an entry, given in English.
    void select(std::string_view entry) {
        for (int step = 0; step < 20 && selectedItem().text.source != entry; ++step)
            press(Qt::Key_Down);
        QCOMPARE(selectedItem().text.source, entry);
    }
    void choose(std::string_view entry) {
        select(entry);
        press(Qt::Key_Return);
    }
    const Page::Item& selectedItem() { return host().page()->page().items[host().page()->selected()]; }

    QTemporaryDir folder;
    PreferenceStore preferences;
    MainWindow window{preferences};
};

} // namespace sortie::test
