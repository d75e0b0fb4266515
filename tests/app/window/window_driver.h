#pragma once

#include "app/window/main_window.h"
#include "app/window/workshop.h"
#include "tests/support/test_support.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

namespace sortie::test {

/// The real main window on its title screen.
struct WindowDriver {
    WindowDriver() {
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

    void playUntilGameOver() {
        for (int tick = 0; tick < 100'000 && scene() == Scene::Play; ++tick)
            host().advance(1);
    }

    QTemporaryDir folder;
    PreferenceStore preferences;
    MainWindow window{preferences};
};

} // namespace sortie::test
