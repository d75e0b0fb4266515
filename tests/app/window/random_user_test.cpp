#include "editor/view/editor.h"
#include "editor/view/ruler.h"
#include "editor/view/settings_panel.h"
#include "editor/view/stage_bar.h"
#include "editor/view/stamp_dialog.h"
#include "tests/app/window/random_hands.h"
#include "tests/app/window/window_driver.h"
#include "tests/app/window/work_watch.h"
#include "tests/support/test_files.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

#include <map>

using namespace sortie;

namespace {

/// Does one random thing to the real windows on each turn of the event loop, inside dialogs' loops too.
/// What chance alone would seldom reach, it sets out for on errands.
class RandomUser : public QObject, test::RandomHands {
public:
    RandomUser(std::uint32_t seed, int actions, QSet<QString>& reached)
        : RandomHands(seed), m_reached(reached), m_actionsLeft(actions) {
        test::writeBytes(pathTo("a.txt"), test::bytesOf(test::dataPath("terrain/clean.txt")));
        m_watches << watchOver(m_app.window);
        listErrands();
    }

    /// What went wrong, if anything. The windows are then closed, whatever they are doing.
    QString run(bool untilAllIsReached) {
        constexpr int mostExtraErrands = 100;
        m_extraErrands = untilAllIsReached ? mostExtraErrands : 0;
        next();
        m_loop.exec();
        delete m_second;
        return m_fault;
    }

    QStringList unreached() const {
        QStringList goals;
        for (const auto& [goal, errand] : m_errands)
            if (!m_reached.contains(goal))
                goals << goal;
        return goals;
    }

private:
    MainWindow& window() { return m_inSecond && m_second ? *m_second : m_app.window; }
    GameHost& host() { return window().host(); }
    Document& document() { return window().workshop().document(); }
    Editor& editor() { return *window().workshop().editor(); }
    QString pathTo(const QString& name) const { return m_app.folder.filePath(name); }
    QAction* action(const char* name) { return window().findChild<QAction*>(name); }

    void report(const char* fault) {
        if (m_fault.isEmpty())
            m_fault = QString("%1, after “%2”, %3 actions before the end").arg(fault, m_doing).arg(m_actionsLeft);
    }
    test::WorkWatch* watchOver(MainWindow& watched) {
        return new test::WorkWatch(watched, [this](const char* fault) { report(fault); });
    }
    template <typename... Arguments>
    void inEachWindow(void (test::WorkWatch::*check)(Arguments...), Arguments... arguments) {
        for (const QPointer<test::WorkWatch>& watch : QList(m_watches))
            if (watch)
                (watch->*check)(arguments...);
    }
    bool reach(const QString& goal, bool isReached) {
        if (isReached)
            m_reached << goal;
        return isReached;
    }

    void next() {
        QTimer::singleShot(0, this, [this] { turn(); });
    }

    void turn() {
        QWidget* dialog = QApplication::activeModalWidget();
        const bool isDone = m_actionsLeft <= 0 && (m_actionsLeft <= -m_extraErrands || unreached().isEmpty());
        if (dialog == nullptr && m_depth == 0 && (isDone || !m_fault.isEmpty())) {
            m_loop.quit();
            return;
        }
        next();
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        else if (dialog != nullptr && !m_answering.contains(dialog))
            answer(*static_cast<QDialog*>(dialog));
        else if (dialog == nullptr && m_depth == 0)
            act();
    }

    void answer(QDialog& dialog) {
        m_answering.insert(&dialog);
        if (auto* box = qobject_cast<QMessageBox*>(&dialog)) {
            QAbstractButton* button = anyOf(box->buttons());
            if (box->buttonRole(button) != QMessageBox::RejectRole)
                inEachWindow(&test::WorkWatch::noteAnswer);
            button->click();
        } else if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
            chooseAnyFile(*files);
        } else if (qobject_cast<StampDialog*>(&dialog) != nullptr) {
            useTheStampLibrary(dialog);
        } else {
            for (QSpinBox* number : dialog.findChildren<QSpinBox*>())
                number->setValue(random.between(1, 120));
            dialog.done(random.percent(60) ? QDialog::Accepted : QDialog::Rejected);
        }
        m_answering.remove(&dialog);
    }

    void chooseAnyFile(QFileDialog& files) {
        QStringList names{"a.txt", "b.js", "c.tmx", "d.json", "e.sortie", "f.html"};
        const QString filters = files.nameFilters().join(' ') + ' ';
        // Now and then a name that the dialog is not for.
        if (random.percent(90))
            names.removeIf(
                [&](const QString& each) { return !filters.contains(QRegularExpression(each.mid(1) + "[ )]")); });
        const QString name = names.isEmpty() ? "a.txt" : anyOf(names);
        files.findChild<QLineEdit*>("fileNameEdit")->setText(pathTo(name));
        const QPointer<QDialog> open(&files);
        open->accept();
        if (open && open->isVisible())
            open->reject();
    }

    void useTheStampLibrary(QDialog& dialog) {
        auto* list = dialog.findChild<QListWidget*>();
        const int stamps = list->count();
        if (random.percent(50))
            dialog.findChild<QPushButton*>("add")->click();
        reach("a stamp of one's own", list->count() > stamps);
        if (auto* name = list->findChild<QLineEdit*>())
            QTest::keyClicks(name, "a b");
        list->setCurrentRow(random.between(0, list->count() - 1));
        anyOf(dialog.findChildren<QPushButton*>())->click();
        if (dialog.isVisible())
            dialog.accept();
        reach("a stamp from the library", editor().canvas().toolbox().tool() == Tool::Stamp);
    }

    void act() {
        ++m_depth;
        --m_actionsLeft;
        followWindows();
        inEachWindow(&test::WorkWatch::beforeAction);
        const QPointer<MainWindow> second = &window() == m_second ? m_second : nullptr;
        const quint64 revision = document().revision();
        if (m_actionsLeft < 0 || random.percent(1))
            runAnErrand();
        else
            doAnything();
        reach("an edit in a second window", second && second->workshop().document().revision() != revision);
        inEachWindow(&test::WorkWatch::afterAction);
        if (random.percent(5))
            inEachWindow(&test::WorkWatch::checkSavedFile);
        --m_depth;
    }

    /// Keeps two windows at most, and now and then turns to the other.
    void followWindows() {
        if (m_second && !m_second->isVisible())
            delete m_second;
        for (MainWindow* other : MainWindow::all()) {
            if (other != &m_app.window && !m_second) {
                m_second = other;
                // It stays until the next action, so that one which closes it can still look at it.
                other->setAttribute(Qt::WA_DeleteOnClose, false);
                m_watches << watchOver(*other);
                m_inSecond = true;
            } else if (other != &m_app.window && other != m_second) {
                delete other;
            }
        }
        m_inSecond = m_inSecond != random.percent(3);
        m_app.window.show();
        window().activateWindow();
        m_secondHadSet = m_secondHadSet || (m_second && m_second->workshop().sets().setWindow() != nullptr);
    }

    void doAnything() {
        const bool editing = window().isEditing();
        const int dice = random.between(0, 999);
        m_doing = QString("dice %1").arg(dice);
        if (dice < 5) {
            m_app.preferences.change(
                [language = anyOf(QStringList{"en", "ja"})](Preferences& p) { p.language = language; });
            inEachWindow(&test::WorkWatch::checkUnchanged, "a change of language changed the level");
        } else if (dice < 15) {
            inEachWindow(&test::WorkWatch::checkHistory);
            inEachWindow(&test::WorkWatch::checkSet, !m_secondHadSet);
        } else if (dice < (editing ? 25 : 120)) {
            action("switchPage")->trigger();
        } else if (dice < 50) {
            useTheSet();
        } else if (dice < 200) {
            triggerAnyAction();
        } else if (editing && dice < 240) {
            changeAnySetting();
        } else if (editing && dice < 280) {
            usePanel(anyOf(window().findChildren<QDockWidget*>())->objectName());
        } else if (editing && dice < 290) {
            useTheCheck();
        } else if (dice < 500) {
            pressAnyKey(window().focusWidget());
        } else if (editing && dice < 600) {
            const QWidget* page = editor().page();
            useTheMouse(random.percent(60) ? page->findChild<StageBar*>()
                                           : static_cast<QWidget*>(page->findChild<Ruler*>()));
        } else if (editing || dice < 700) {
            useTheMouse(editing ? editor().canvas().viewport() : host().view().viewport());
        } else {
            host().advance(random.between(1, 200));
        }
    }

    void triggerAnyAction(const QRegularExpression& name = QRegularExpression(".")) {
        QList<QAction*> actions = window().findChildren<QAction*>();
        actions.removeIf([&](const QAction* each) { return !each->objectName().contains(name) || !each->isEnabled(); });
        QAction* chosen = anyOf(actions);
        m_doing = chosen->objectName();
        chosen->trigger();
    }

    void changeAnySetting() {
        QList<QWidget*> fields;
        for (const auto* panel : window().findChildren<SettingsPanel*>())
            fields += panel->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        fields += window().findChildren<QWidget*>("useWideRules");
        QWidget* field = anyOf(fields);
        const int steps = document().undoStack().index();
        const bool stroking = editor().canvas().toolbox().isStroking();
        if (auto* button = qobject_cast<QAbstractButton*>(field))
            button->click();
        else if (field->inherits("QLineEdit") || field->inherits("QPlainTextEdit"))
            QTest::keyClicks(field, "a b");
        else if (field->isEnabled() && !field->inherits("QLabel"))
            QTest::keyClick(field, anyOf(std::array{Qt::Key_Up, Qt::Key_Down}));
        if (!stroking && document().undoStack().index() > steps + 1)
            report("a setting took more than one undo step");
    }

    void usePanel(const QString& name) {
        m_doing = name;
        if (!m_errands.contains(name))
            report("no errand leads to this panel");
        auto* dock = window().findChild<QDockWidget*>(name);
        dock->show();
        dock->raise();
        reach(name, useAnyControlIn(*dock->widget()));
    }

    /// Most of this is on offer only after a pause, which the other actions never leave.
    void useTheCheck() {
        constexpr int pauseMs = 100;
        if (!action("check-place")->isEnabled())
            action("check-now")->trigger();
        waitFor([this] { return action("moment-later")->isEnabled(); }, pauseMs);
        triggerAnyAction(QRegularExpression("^(repair|overlays|moment-.*|worst-place|.*-crash|clear-flight)$"));
        useTheMouse(window().findChild<QWidget*>("timeStrip"));
    }

    void useTheSet() {
        SetWindow* sets = window().workshop().sets().setWindow();
        if (sets != nullptr && sets->isVisible() && random.percent(50))
            reach("the set window", useAnyControlIn(*sets->centralWidget()));
        else
            triggerAnyAction(QRegularExpression("^set-|Set$"));
        reach("a set on trial", host().state().inSet && host().state().exit == Exit::ToEditor);
    }

    // The errands. Any of them may be crossed by the answer to a question.

    void runAnErrand() {
        const QStringList goals = unreached();
        m_doing = goals.isEmpty() ? std::next(m_errands.begin(), random.between(0, int(m_errands.size()) - 1))->first
                                  : anyOf(goals);
        m_errands.at(m_doing)();
    }

    void listErrands() {
        const std::initializer_list<std::pair<const char*, std::vector<std::string_view>>> routes{
            {"MENU", {}},
            {"CAMPAIGN", {"Campaign map"}},
            {"YOUR LEVELS", {"Your levels"}},
            {"RANDOM COURSE", {"Random course"}},
            {"GAMES", {"Other games"}},
            {"HIGH SCORES", {"High scores"}},
            {"OPTIONS", {"Options"}},
            {"KEYS", {"Options", "Change the keys"}},
            {"LEAVE SORTIE?", {"Quit"}},
            {"CLASSIC LEVELS", {titleOfBuiltInSet(classicSetPath()).source}}};
        for (const auto& route : routes)
            m_errands[route.first] = [this, entries = route.second] { visitPage(entries); };
        for (const char* dock : {"paletteDock", "levelDock", "stagesDock", "problemsDock", "historyDock",
                                 "flightCheckDock", "playtestDock"})
            m_errands[dock] = [this, dock] {
                showEditor();
                usePanel(dock);
            };
        m_errands["name entry"] = [this] { earnAScore(); };
        m_errands["a stamp of one's own"] = m_errands["a stamp from the library"] = [this] {
            showEditor();
            document().edit("ground", [](LevelEdit& edit) { edit.set({0, playRows - 1}, Glyph::Ground); });
            editor().canvas().toolbox().select(Area::ofColumns(0, 3));
            action("stamps")->trigger();
        };
        m_errands["the set window"] = m_errands["a set on trial"] = [this] { tryASet(); };
        m_errands["a repair"] = [this] { repairAWall(); };
        m_errands["the players' worst place"] = [this] { followThePlayers(); };
        m_errands["the time handle"] = [this] { dragTheTimeHandle(); };
        m_errands["an edit in a second window"] = [this] {
            m_inSecond = true;
            if (!m_second)
                action("newWindow")->trigger();
        };
    }

    bool waitFor(const std::function<bool()>& holds, int ms = 20'000) {
        const auto isClear = [] { return QApplication::activeModalWidget() == nullptr; };
        const bool held = QTest::qWaitFor(holds, ms);
        return QTest::qWaitFor(isClear) && held;
    }
    void showEditor() { emit window().workshop().wanted(); }
    void press(Command command) { host().act(&Flow::press, Keystroke{command}); }

    void visitPage(const std::vector<std::string_view>& entries) {
        window().arcade().showTitle();
        press(Command::Back);
        for (const std::string_view entry : entries) {
            for (int step = 0; step < 20 && host().page()->page().items[host().page()->selected()].text.source != entry;
                 ++step)
                press(Command::Down);
            press(Command::Start);
        }
        usePage();
    }

    void usePage() {
        for (int step = random.between(4, 16);
             step > 0 && host().page() != nullptr && !QApplication::activeModalWidget(); --step) {
            const Page& page = host().page()->page();
            reach(page.layout == Page::Layout::Letters ? "name entry" : page.heading.source, true);
            if (random.percent(50))
                press(anyOf(std::array{Command::Down, Command::Down, Command::Left, Command::Right, Command::Start}));
            else if (random.percent(50))
                pressAnyKey(&host().view());
            else
                clickAnywhereOn(host().view().viewport());
            if (random.percent(20))
                host().view().viewport()->repaint();
        }
    }

    void earnAScore() {
        window().arcade().useLevel(test::levelEndingWith({U"１...Ｆ....■", U"■■■■■■■■■■"}), verbatim("Short"));
        action("scramble")->trigger();
        action("newGame")->trigger();
        for (int tick = 0; tick < 5000 && host().page() == nullptr; ++tick) {
            if (host().state().scene == Scene::Play)
                host().act(&Flow::controllerChanged, Command::Fire, tick % 8 == 0);
            host().advance(1);
        }
        usePage();
    }

    void tryASet() {
        showEditor();
        action("showSet")->trigger();
        SetWindow& sets = *window().workshop().sets().setWindow();
        sets.appendLevels({pathTo("a.txt")});
        reach("the set window", useAnyControlIn(*sets.centralWidget()));
        action("set-play")->trigger();
        reach("a set on trial", host().state().inSet && host().state().exit == Exit::ToEditor);
    }

    /// A short course, which is checked in no time.
    bool checkACourse(int rowsOfWall) {
        Level level(30);
        level.set({0, 8}, Glyph::Marker1);
        for (int row = 0; row < rowsOfWall; ++row)
            level.set({20, playRows - 1 - row}, Glyph::Ground);
        if (!window().workshop().storage().startFrom(level))
            return false;
        action("check-now")->trigger();
        return true;
    }
    bool awaitAction(const char* name) {
        return waitFor([&] { return action(name)->isEnabled(); });
    }

    void repairAWall() {
        if (!checkACourse(playRows) || !awaitAction("repair"))
            return;
        action("repair")->trigger();
        auto* apply = window().findChild<QAbstractButton*>("applyRepair");
        if (waitFor([apply] { return apply->isVisible(); }))
            apply->click();
        reach("a repair", document().isModified());
    }

    void followThePlayers() {
        if (checkACourse(playRows - 1) && reach("the players' worst place", awaitAction("worst-place")))
            triggerAnyAction(QRegularExpression("^(worst-place|watch-crash)$"));
    }

    void dragTheTimeHandle() {
        if (!checkACourse(0) || !awaitAction("moment-later"))
            return;
        clickAnywhereOn(window().findChild<QWidget*>("timeStrip"));
        reach("the time handle", action("moment-hide")->isEnabled());
    }

    test::WindowDriver m_app;
    QPointer<MainWindow> m_second;
    QList<QPointer<test::WorkWatch>> m_watches;
    std::map<QString, std::function<void()>> m_errands; ///< By what they are to reach.
    QSet<QString>& m_reached;
    QEventLoop m_loop;
    QSet<QWidget*> m_answering;
    QString m_doing;
    QString m_fault;
    int m_actionsLeft;
    int m_extraErrands = 0;
    int m_depth = 0;
    bool m_inSecond = false;
    bool m_secondHadSet = false; ///< Then either may have written over the other's file.
};

} // namespace

class RandomUserTest : public QObject {
    Q_OBJECT

private slots:
    /// SORTIE_RANDOM_ACTIONS sets a longer run, and SORTIE_RANDOM_SEED its first seed.
    void nothingCrashesAndNoEditIsLost() {
        const int asked = qEnvironmentVariableIntValue("SORTIE_RANDOM_ACTIONS");
        const int actionsForEachSeed = asked > 0 ? 1000 : 600;
        const int firstSeed = std::max(qEnvironmentVariableIntValue("SORTIE_RANDOM_SEED"), 1);
        const int lastSeed = firstSeed + std::max(asked / actionsForEachSeed, 2) - 1;
        QSet<QString> reached;
        for (int seed = firstSeed; seed <= lastSeed; ++seed) {
            test::WindowDriver::forgetSettingsAndScores();
            RandomUser user(seed, actionsForEachSeed, reached);
            const QString fault = user.run(seed == lastSeed);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
            if (seed == lastSeed)
                QCOMPARE(user.unreached().join(", "), "");
        }
    }
};

SORTIE_TEST(RandomUserTest)
#include "random_user_test.moc"
