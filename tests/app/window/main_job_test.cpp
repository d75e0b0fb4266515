#include "editor/view/editor.h"
#include "game/files/export/tutorial_notice.h"
#include "game/scramble/level/problems.h"
#include "tests/app/window/window_driver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>

using namespace sortie;

class MainJobTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowDriver> m_app;

    Canvas& canvas() { return m_app->window.workshop().editor()->canvas(); }
    void paint(Cell cell) {
        m_app->press(Qt::Key_B);
        QTest::mouseClick(canvas().viewport(), Qt::LeftButton, {},
                          canvas().positionOf({cell.column + 0.5, cell.row + 0.5}).toPoint());
    }
    bool choosingFile(const char* action, const QString& path) {
        return m_app->answering<QFileDialog>([&] { m_app->trigger(action); },
                                             [&](QFileDialog& dialog) {
                                                 auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
                                                 name->selectAll();
                                                 QTest::keyClicks(name, path);
                                                 static_cast<QDialog&>(dialog).accept();
                                             });
    }
    void drop(const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        // Qt 6.12 would rather have a QPointF, which 6.4 does not take.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent release(QPointF(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&m_app->window, &enter);
        QApplication::sendEvent(&m_app->window, &release);
    }

private slots:
    void init() {
        test::WindowDriver::forgetSettingsAndScores();
        m_app = std::make_unique<test::WindowDriver>();
    }
    void cleanup() { m_app.reset(); }

    void playPaintFlySaveAndReopen() {
        m_app->press(Qt::Key_Return);
        QCOMPARE(m_app->scene(), Scene::Play);
        m_app->press(Qt::Key_F2);
        QVERIFY(m_app->window.isEditing() && !m_app->host().isTicking());
        paint({8, 2});
        QCOMPARE(m_app->document().level().at({8, 2}), Glyph::Ground);
        QVERIFY(m_app->window.windowTitle().contains('*'));

        m_app->press(Qt::Key_F5);
        QVERIFY(*m_app->host().session()->setup().level == m_app->document().level());
        m_app->press(Qt::Key_Escape);
        const Level painted = m_app->document().level();
        const QString path = m_app->folder.filePath("mine.js");
        QVERIFY(choosingFile("save", path));
        QCOMPARE(m_app->window.windowTitle(), "mine.js – Sortie");
        m_app->trigger("new");
        QVERIFY(m_app->document().level() != painted);
        QVERIFY(choosingFile("open", path));
        QVERIFY(m_app->document().level() == painted);
    }

    void aTestFlightChangesNothingAndScoresNothing() {
        m_app->press(Qt::Key_F2);
        paint({8, 2});
        canvas().zoomBySteps(2, {300, 200});
        canvas().scrollTo(5.5);
        const Level level = m_app->document().level();
        const QPointF view = canvas().positionOf({10, 10});
        const int steps = m_app->document().undoStack().count();

        m_app->press(Qt::Key_F5);
        QVERIFY(!m_app->window.isEditing());
        for (const Qt::Key key : {Qt::Key_Z, Qt::Key_X, Qt::Key_E, Qt::Key_Delete})
            m_app->press(key);
        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QTest::keyPress(&m_app->host().view(), Qt::Key_Down);
        m_app->playUntilGameOver();
        QCOMPARE(m_app->scene(), Scene::GameOver);
        m_app->press(Qt::Key_Escape);
        QApplication::processEvents();

        QVERIFY(m_app->window.isEditing() && canvas().hasFocus());
        QVERIFY(m_app->document().level() == level);
        QCOMPARE(m_app->document().undoStack().count(), steps);
        QCOMPARE(canvas().positionOf({10, 10}), view);
        QVERIFY(m_app->window.findChild<QAction*>("clear-flight")->isEnabled());
        QVERIFY(!QDir(ScoreTable::defaultFolder()).exists());
    }

    void aReplayDroppedOnTheEditorIsLaidOverTheLevel() {
        m_app->press(Qt::Key_F2);
        drop(test::dataPath("release-1.0/replays/scramble-test-flight.json"));
        QTRY_VERIFY(m_app->window.findChild<QAction*>("last-crash")->isEnabled());
        QVERIFY(m_app->window.isEditing());
    }

    void quittingAndDroppingAskAndCancelKeepsEverything() {
        m_app->press(Qt::Key_F2);
        paint({8, 2});
        m_app->press(Qt::Key_F2);
        const Level level = m_app->document().level();
        const QString other = test::dataPath("terrain/clean.js");
        const auto cancel = [](QMessageBox& box) { box.button(QMessageBox::Cancel)->click(); };
        QVERIFY(m_app->answering<QMessageBox>([&] { m_app->trigger("quit"); }, cancel));
        QVERIFY(m_app->answering<QMessageBox>([&] { drop(other); }, cancel));
        QVERIFY(m_app->window.isVisible() && m_app->document().level() == level && m_app->document().isModified());

        QVERIFY(m_app->answering<QMessageBox>([&] { drop(other); },
                                              [](QMessageBox& box) { box.button(QMessageBox::Discard)->click(); }));
        QTRY_COMPARE(m_app->window.windowTitle(), "clean.js – Sortie");
        QVERIFY(m_app->window.close());
    }

    void newIsWideAndNewClassicKeepsToTheTutorial() {
        m_app->trigger("newClassic");
        QCOMPARE(m_app->document().edition(), Edition::Tutorial);
        QCOMPARE(tutorialNotice(m_app->document().level()), "");
        m_app->trigger("new");
        QCOMPARE(m_app->document().edition(), Edition::Wide);
        QVERIFY(findProblems(m_app->document().level()).empty());
    }

    void newFromSeedOpensThatCourse() {
        QVERIFY(m_app->answering([&] { m_app->trigger("newFromSeed"); },
                                 [](QDialog& dialog) {
                                     dialog.findChildren<QSpinBox*>()[0]->setValue(7);
                                     dialog.findChildren<QSpinBox*>()[1]->setValue(300);
                                     dialog.accept();
                                 }));
        QVERIFY(m_app->window.isEditing());
        QCOMPARE(m_app->document().level().columns(), 300);
        QCOMPARE(m_app->document().stages().all().size(), 7);
    }

    void aGameIsSavedAsAReplayAndShownAgain() {
        m_app->trigger("invaders");
        m_app->press(Qt::Key_Return);
        m_app->press(Qt::Key_Space);
        m_app->host().advance(200);
        const Status played = m_app->host().session()->game().status();
        const QString path = m_app->folder.filePath("run.json");
        QVERIFY(choosingFile("saveReplay", path));
        m_app->trigger("scramble");
        drop(path);
        QTRY_COMPARE(m_app->scene(), Scene::Replay);
        m_app->host().advance(1000);
        QCOMPARE(m_app->host().session()->game().status(), played);
    }

    void theIdleTitleShowsTheAutopilot() {
        m_app->host().advance(12 * ticksPerSecond);
        QCOMPARE(m_app->scene(), Scene::Demo);
        m_app->press(Qt::Key_K);
        QCOMPARE(m_app->scene(), Scene::Title);
    }

    void noTwoActionsShareAShortcut() {
        m_app->press(Qt::Key_F2);
        QHash<QString, QString> owners;
        for (const QAction* action : m_app->actions()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                if (keys.isEmpty())
                    continue;
                QCOMPARE(owners.value(keys.toString(), action->text()), action->text());
                owners[keys.toString()] = action->text();
            }
        }
        QVERIFY(owners.size() > 30);
    }
};

SORTIE_TEST(MainJobTest)
#include "main_job_test.moc"
