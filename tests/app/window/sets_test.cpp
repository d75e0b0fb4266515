#include "app/dialogs/picture_chooser.h"
#include "editor/sets/set_list.h"
#include "editor/sets/set_window.h"
#include "editor/view/canvas.h"
#include "editor/view/editor.h"
#include "game/files/built_in_levels.h"
#include "tests/app/window/window_driver.h"
#include "tests/support/test_files.h"

#include <QListWidget>
#include <QMessageBox>

using namespace sortie;

/// Sets, and the other ways of having more than one level at hand.
class SetsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowDriver> m_app;

    QString pathTo(const QString& name) const { return m_app->folder.filePath(name); }
    /// Open sky and one target, which a ship clears by firing.
    QString writeLevel(const QString& file, int columns, bool wide = false) const {
        Level level(columns);
        level.set({2, 6}, markerGlyph(1));
        level.set({12, 6}, Glyph::Mystery);
        level.settings.name = "Level " + std::to_string(columns);
        level.settings.author = "Ann";
        level.settings.wide = wide;
        return test::writeBytes(pathTo(file), levelFileToBytes(level, {}, LevelForm::Plain));
    }
    QString writeSet() const {
        writeSetFile(pathTo("a.sortie"),
                     {"Night Shift", "", {writeLevel("one.txt", 30), writeLevel("two.txt", 40, true)}});
        return pathTo("a.sortie");
    }
    SetWindow& sets() const { return *m_app->window.workshop().sets().setWindow(); }
    SetList& list() const { return *sets().findChild<SetList*>(); }
    int columnsPlayed() const { return m_app->host().session()->setup().level->columns(); }
    void choose() const { m_app->host().act(&Flow::press, Keystroke{Command::Start}); }
    static void paint(MainWindow& window, int column) {
        window.showEditor();
        window.workshop().document().edit("paint", [&](LevelEdit& edit) { edit.set({column, 1}, Glyph::Pigeon); });
    }
    static bool isPainted(MainWindow* window, int column) {
        return window->workshop().document().level().at({column, 1}) == Glyph::Pigeon;
    }
    /// Presses these buttons in the questions that come. False unless there are just so many.
    static bool replying(QList<QMessageBox::StandardButton> buttons, const std::function<void()>& action) {
        bool tooMany = false;
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                tooMany = tooMany || buttons.isEmpty();
                buttons.isEmpty() ? box->reject() : box->button(buttons.takeFirst())->click();
            }
        });
        watch.start(1);
        action();
        return buttons.isEmpty() && !tooMany;
    }
    QList<MainWindow*> others() const {
        QList<MainWindow*> windows = MainWindow::all();
        windows.removeOne(&m_app->window);
        return windows;
    }

private slots:
    void init() {
        test::WindowDriver::forgetSettingsAndScores();
        m_app = std::make_unique<test::WindowDriver>();
        m_app->preferences.change([](Preferences& p) { p.playerName = "Bo"; });
    }
    void cleanup() {
        qDeleteAll(others());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_app.reset();
    }

    void aSetIsPlayedThroughAndGoesOnWhereItWasLeft() {
        m_app->window.arcade().chooseOrExplain(writeSet());
        QCOMPARE(m_app->scene(), Scene::Card);
        choose();
        m_app->playUntilGameOver();
        m_app->window.arcade().showTitle();
        choose();
        choose();
        QCOMPARE(columnsPlayed(), 40);
        m_app->playUntilGameOver();

        std::vector<std::shared_ptr<const Level>> levels;
        for (const char* name : {"one.txt", "two.txt"}) {
            levels.push_back(std::make_shared<const Level>(readLevelFile(pathTo(name)).level));
            QCOMPARE(ScoreTable("scramble", levels.back().get()).entries().size(), 1);
        }
        const std::vector<LevelRecord> records = SetProgress({"Night Shift"}, levels).records();
        QVERIFY(records[0].passed && records[0].medal == 0);
        QVERIFY(records[1] == LevelRecord({true, m_app->host().session()->game().status().outcome.score, 3}));
    }

    void aShapeThatIsStillBeingDrawnCountsAsWorkOnClosing() {
        MainWindow& window = m_app->window;
        window.showEditor();
        Toolbox& toolbox = window.workshop().editor()->canvas().toolbox();
        const auto beginShape = [&](int row) {
            toolbox.setTool(Tool::Rectangle);
            toolbox.setGlyph(Glyph::Ground);
            toolbox.pointAt(Pointer::inCell({5, row}));
            toolbox.press();
        };
        beginShape(1);
        QVERIFY(replying({QMessageBox::Cancel}, [&] { QVERIFY(!window.close()); }));
        // The window is then deleted in the middle of another.
        m_app->document().markSaved();
        beginShape(3);
    }

    void aSetIsEditedUndoneSavedAndTried() {
        m_app->window.workshop().storage().open(writeSet());
        QCOMPARE(m_app->window.workshop().storage().path(), pathTo("one.txt"));
        const LevelSet first = sets().document().set();
        sets().appendLevels({pathTo("gone.txt")});
        QTRY_COMPARE(list().topLevelItem(2)->text(3), "Missing");
        m_app->trigger("set-remove");
        m_app->trigger("set-add-edited");
        m_app->trigger("set-up");
        m_app->trigger("set-save");
        QCOMPARE(readSetFile(pathTo("a.sortie")).levels,
                 QStringList({first.levels[0], first.levels[0], first.levels[1]}));
        QTRY_VERIFY_WITH_TIMEOUT(list().topLevelItem(2)->text(4) == "Easy", 120'000);
        QCOMPARE(list().topLevelItem(2)->text(1) + list().topLevelItem(2)->text(3), "Level 40Clearable");

        paint(m_app->window, 9);
        m_app->trigger("set-play");
        choose();
        QVERIFY(*m_app->host().session()->setup().level == m_app->document().level());
        m_app->playUntilGameOver();
        m_app->host().act(&Flow::leave);
        QVERIFY(m_app->window.isEditing() && sets().isVisible() && !QDir(SetProgress::defaultFolder()).exists());

        QCOMPARE(sets().document().undoStack().count(), 4);
        sets().document().undoStack().setIndex(0);
        QVERIFY(sets().document().set() == first);
        QVERIFY(replying({QMessageBox::Cancel}, [&] { QVERIFY(!m_app->window.close()); }));
        test::writeBytes(pathTo("a.sortie"), "mine");
        QVERIFY(replying({QMessageBox::Save, QMessageBox::Cancel}, [&] { m_app->trigger("set-save"); }));
        QCOMPARE(test::bytesOf(pathTo("a.sortie")), "mine");
    }

    void editingAPlaceInATrialLeavesTheSetOutOfTheWay() {
        m_app->window.workshop().storage().open(writeSet());
        m_app->trigger("set-play");
        choose();
        m_app->trigger("switchPage");
        QVERIFY(m_app->window.isEditing() && !sets().isVisible());
    }

    void theWorkOfEveryWindowComesBack() {
        paint(m_app->window.openAnother(), 4);
        paint(m_app->window, 5);
        m_app->trigger("newSet");
        sets().appendLevels({"/levels/one.js"});
        cleanup();
        m_app = std::make_unique<test::WindowDriver>();
        QVERIFY(replying({QMessageBox::Save, QMessageBox::Save, QMessageBox::Save},
                         [&] { m_app->window.workshop().offerRecovery(); }));
        QCOMPARE(MainWindow::all().size(), 2);
        for (const int column : {4, 5})
            QVERIFY(isPainted(&m_app->window, column) != isPainted(others()[0], column));
        QVERIFY(sets().document().set() == LevelSet{.levels = {"/levels/one.js"}} && sets().document().isModified());

        QVERIFY(replying({QMessageBox::Discard, QMessageBox::Discard, QMessageBox::Cancel},
                         [&] { m_app->trigger("quit"); }));
        QVERIFY(MainWindow::all().size() == 1 && others()[0]->workshop().document().isModified());
        QVERIFY(!SetStorage::hasAbandonedWork());
    }

    void oneFileInTwoWindowsLosesNothing() {
        MainWindow& other = m_app->window.openAnother();
        for (MainWindow* window : MainWindow::all())
            window->workshop().storage().open(writeLevel("one.txt", 30));
        paint(other, 4);
        paint(m_app->window, 5);
        QVERIFY(other.workshop().storage().save());
        QVERIFY(replying({QMessageBox::Cancel}, [&] { QVERIFY(!m_app->window.workshop().storage().save()); }));
        QVERIFY(isPainted(&m_app->window, 5) && readLevelFile(pathTo("one.txt")).level.at({4, 1}) == Glyph::Pigeon);
    }

    void theEditorOpensOnWhatWasPlayed() {
        m_app->window.arcade().start(3);
        m_app->host().advance(20);
        const PointF ship = m_app->host().session()->game().status().player;
        m_app->trigger("switchPage");
        QVERIFY(m_app->document().level() == readLevelFile(mainCourse().path).level);
        QVERIFY(m_app->window.workshop().storage().isBlank());
        const Canvas& canvas = m_app->window.workshop().editor()->canvas();
        const double x = canvas.positionOf({ship.x / cellWidth, 0}).x();
        QVERIFY(x > 0 && x < canvas.width());

        paint(m_app->window, 4);
        m_app->trigger("switchPage");
        m_app->host().setPaused(false);
        m_app->host().advance(5);
        QVERIFY(replying({}, [&] { m_app->trigger("switchPage"); }));

        m_app->window.arcade().chooseOrExplain(writeSet());
        QVERIFY(replying({QMessageBox::Save}, [&] { m_app->trigger("switchPage"); }));
        QVERIFY(isPainted(&m_app->window, 4));
        QCOMPARE(others().at(0)->workshop().storage().path(), pathTo("one.txt"));
    }

    void theChooserShowsNamesAndAuthors() {
        m_app->window.workshop().storage().open(writeSet());
        QStringList words;
        QVERIFY(m_app->answering<PictureChooser>(
            [&] { m_app->trigger("chooseLevel"); },
            [&](PictureChooser& chooser) {
                const QListWidget* choices = chooser.findChild<QListWidget*>();
                const int last = choices->count() - 1;
                if (QTest::qWaitFor([&] { return !choices->item(last)->toolTip().isEmpty(); }))
                    for (const int row : {last - 1, last})
                        words << choices->item(row)->text()
                              << choices->item(row)->data(Qt::AccessibleDescriptionRole).toString();
                chooser.reject();
            }));
        QCOMPARE(words, QStringList({"Level 30", "by Ann", "Night Shift", "A set. Levels: 2"}));
    }

    void theChooserShowsTheClassicSetByItsTitle() {
        m_app->window.arcade().useLevelFile(classicSetPath());
        QStringList words;
        QVERIFY(m_app->answering<PictureChooser>(
            [&] { m_app->trigger("chooseLevel"); },
            [&](PictureChooser& chooser) {
                const QListWidgetItem* chosen = chooser.findChild<QListWidget*>()->currentItem();
                if (QTest::qWaitFor([&] { return chosen->data(Qt::UserRole).isValid(); }))
                    words << chosen->text() << chosen->toolTip();
                chooser.reject();
            }));
        QCOMPARE(words, QStringList({"Classic levels", ""}));
    }
};

SORTIE_TEST(SetsTest)
#include "sets_test.moc"
