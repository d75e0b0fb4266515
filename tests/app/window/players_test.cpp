#include "app/dialogs/picture_chooser.h"
#include "app/dialogs/scores_dialog.h"
#include "app/dialogs/settings_dialog.h"
#include "game/catalog.h"
#include "game/files/built_in_levels.h"
#include "tests/app/window/window_driver.h"
#include "tests/support/test_files.h"

#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

using namespace sortie;

class PlayersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowDriver> m_app;

    void restart() {
        m_app.reset();
        m_app = std::make_unique<test::WindowDriver>();
    }
    std::vector<ScoreEntry> scoresOfLastGame() {
        const GameSession& session = *m_app->host().session();
        return ScoreTable(session.info().id, session.setup().level.get()).entries();
    }
    static QStringList unnamedControls(QWidget& top) {
        QStringList unnamed;
        for (QWidget* widget : top.findChildren<QWidget*>()) {
            const bool control =
                widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
            if (control && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                unnamed.append(widget->metaObject()->className() +
                               (" in " + QString(widget->parent()->metaObject()->className())));
        }
        return unnamed;
    }

private slots:
    void init() {
        test::WindowDriver::forgetSettingsAndScores();
        restart();
    }
    void cleanup() { m_app.reset(); }

    void everyGameIsAKeyAwayAndOnTheChooser() {
        for (int index = 0; index < std::ssize(allGames()); ++index) {
            m_app->press(static_cast<Qt::Key>(Qt::Key_1 + index), Qt::ControlModifier);
            m_app->press(Qt::Key_Return);
            QCOMPARE(&m_app->host().session()->info(), allGames()[index]);
        }
        QVERIFY(m_app->answering<PictureChooser>([&] { m_app->trigger("chooseGame"); },
                                                 [](PictureChooser& chooser) {
                                                     QTest::keyClick(chooser.findChild<QListWidget*>(), Qt::Key_Up);
                                                     QTest::keyClick(chooser.findChild<QListWidget*>(), Qt::Key_Return);
                                                 }));
        QCOMPARE(m_app->window.arcade().game().id, "shoplifter");
        QCOMPARE(m_app->scene(), Scene::Title);
    }

    void theChosenLevelIsRemembered() {
        QVERIFY(m_app->answering<PictureChooser>([&] { m_app->trigger("chooseLevel"); },
                                                 [](PictureChooser& chooser) {
                                                     chooser.findChild<QListWidget*>()->setCurrentRow(1);
                                                     chooser.accept();
                                                 }));
        restart();
        QCOMPARE(m_app->window.arcade().levelPath(), builtInLevels()[0].path);
    }

    void aFinishedRunIsNamedAndItsReplayScoresNothing() {
        m_app->press(Qt::Key_Return);
        m_app->playUntilGameOver();
        QVERIFY(m_app->awaitPage());
        m_app->press(Qt::Key_Up);
        QVERIFY(m_app->answering<QInputDialog>([&] { m_app->press(Qt::Key_Return); },
                                               [](QInputDialog& dialog) {
                                                   dialog.setTextValue("はと");
                                                   dialog.accept();
                                               }));
        const Outcome outcome = m_app->host().session()->game().status().outcome;
        QCOMPARE(scoresOfLastGame().size(), 1);
        QCOMPARE(scoresOfLastGame()[0].name, "はと");
        QCOMPARE(scoresOfLastGame()[0].score, outcome.score);
        QVERIFY(!scoresOfLastGame()[0].assisted);

        QVERIFY(m_app->answering<ScoresDialog>([&] { m_app->trigger("highScores"); }, &QDialog::accept));
        QCOMPARE(m_app->scene(), Scene::Replay);
        m_app->host().setPaused(false);
        m_app->host().advance(outcome.ticks - 100 - m_app->host().session()->tick());
        m_app->press(Qt::Key_K);
        m_app->host().advance(1000);
        QCOMPARE(m_app->host().session()->game().status().outcome, outcome);
        QCOMPARE(scoresOfLastGame().size(), 1);
    }

    void aRunWaitsBehindTheEditorAndCountsHoweverItEnds() {
        m_app->press(Qt::Key_Return);
        m_app->playFor(600);
        m_app->press(Qt::Key_F2);
        QVERIFY(m_app->window.isEditing() && !m_app->host().isTicking());
        m_app->press(Qt::Key_F2);
        QVERIFY(!m_app->window.isEditing() && m_app->host().isPaused());
        QCOMPARE(m_app->host().session()->tick(), 600);
        QVERIFY(scoresOfLastGame().empty());

        m_app->trigger("invaders");
        QCOMPARE(scoresOfLastGame().size(), 1);
        m_app->trigger("scramble");
        m_app->press(Qt::Key_Return);
        m_app->playFor(900);
        const int score = m_app->host().session()->game().status().outcome.score;
        QVERIFY(m_app->window.close());
        QCOMPARE(scoresOfLastGame().size(), 2);
        QCOMPARE(scoresOfLastGame()[0].score, score);
    }

    void keysAtGameOverDoNotSkipTheName() {
        m_app->press(Qt::Key_Return);
        m_app->playUntilGameOver();
        for (const Qt::Key key : {Qt::Key_Z, Qt::Key_Return, Qt::Key_Escape})
            m_app->press(key);
        QVERIFY(m_app->awaitPage());
        QCOMPARE(m_app->scene(), Scene::GameOver);
    }

    void aBoundKeyWinsOverAShortcutAndTheClashIsShown() {
        m_app->preferences.change([](Preferences& p) { p.host.keys.bind(Command::Bomb, 0, Qt::Key_F2); });
        QVERIFY(m_app->answering([&] { m_app->trigger("settings"); },
                                 [](QDialog& dialog) {
                                     const QString note = dialog.findChild<QLabel*>("keyNote")->text();
                                     dialog.reject();
                                     QVERIFY2(note.contains("Level Editor"), qPrintable(note));
                                 }));
        m_app->press(Qt::Key_Return);
        m_app->press(Qt::Key_F2);
        m_app->host().advance(1);
        QCOMPARE(m_app->host().session()->recording().inputs.back().input.buttons, Bomb);
    }

    void assistedRunsAreMarked() {
        const std::vector<std::function<void()>> assists{
            [&] { m_app->window.arcade().start(2); },
            [&] {
                m_app->window.arcade().start();
                m_app->preferences.change([](Preferences& p) { p.host.speedPercent = 50; });
                m_app->preferences.change([](Preferences& p) { p.host.speedPercent = 100; });
            },
            [&] {
                m_app->preferences.change([](Preferences& p) { p.ships = 6; });
                m_app->window.arcade().start();
            }};
        for (const auto& start : assists) {
            start();
            m_app->playUntilGameOver();
        }
        QCOMPARE(m_app->host().session()->game().status().outcome.deaths, 6);
        QCOMPARE(std::ranges::count(scoresOfLastGame(), true, &ScoreEntry::assisted), 3);
    }

    void settingsAreRemembered() {
        QCOMPARE(m_app->preferences.get().host.volume, 50);
        QVERIFY(m_app->answering<SettingsDialog>([&] { m_app->trigger("settings"); },
                                                 [](SettingsDialog& dialog) {
                                                     dialog.findChild<QSlider*>("volume")->setValue(80);
                                                     dialog.findChild<QSlider*>("speed")->setValue(10);
                                                     dialog.findChild<QSpinBox*>("ships")->setValue(3);
                                                     dialog.findChild<QCheckBox*>("reducedEffects")->click();
                                                     dialog.findChild<QComboBox*>("theme")->setCurrentIndex(2);
                                                     auto* fireKey = dialog.findChild<QPushButton*>("key-4-0");
                                                     fireKey->click();
                                                     QTest::keyClick(fireKey, Qt::Key_X);
                                                     const QString note = dialog.findChild<QLabel*>("keyNote")->text();
                                                     fireKey->click();
                                                     QTest::keyClick(fireKey, Qt::Key_Y);
                                                     dialog.reject();
                                                     QVERIFY(note.contains("Shoot") && note.contains("Bomb"));
                                                 }));
        m_app->preferences.changeForThisRun([](Preferences& p) { p.host.muted = true; });
        m_app->trigger("showButtons");
        restart();
        const Preferences& kept = m_app->preferences.get();
        QCOMPARE((QList{kept.host.volume, kept.host.speedPercent, kept.ships}), (QList{80, 50, 3}));
        QVERIFY(kept.host.reducedEffects && kept.host.screenButtons && !kept.host.muted);
        QCOMPARE(kept.host.keys.commandFor(Qt::Key_Y), Command::Fire);
        QVERIFY(QApplication::palette().window().color().lightness() < 100);
    }

    void everyControlHasAnAccessibleName() {
        m_app->window.arcade().watchFile(mainCourse().solutionPath);
        QStringList unnamed = unnamedControls(m_app->window);
        m_app->window.showEditor();
        unnamed += unnamedControls(m_app->window);
        for (const char* action : {"settings", "chooseGame", "chooseLevel", "highScores", "newFromSeed"}) {
            QVERIFY(m_app->answering([&] { m_app->trigger(action); },
                                     [&](QDialog& dialog) {
                                         unnamed += unnamedControls(dialog);
                                         dialog.reject();
                                     }));
        }
        QCOMPARE(unnamed.join(", "), "");
    }
};

SORTIE_TEST(PlayersTest)
#include "players_test.moc"
