#include "editor/sets/set_window.h"
#include "editor/view/editor.h"
#include "editor/view/ruler.h"
#include "editor/view/settings_panel.h"
#include "editor/view/stage_bar.h"
#include "editor/view/stamp_dialog.h"
#include "game/core/random.h"
#include "game/files/level_file.h"
#include "tests/app/window/window_driver.h"
#include "tests/support/test_files.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

#include <tuple>

using namespace sortie;

namespace {

/// Does one random thing to the real window on each turn of the event loop, inside dialogs' loops too,
/// and watches that no edit is lost.
class RandomUser : public QObject {
public:
    RandomUser(std::uint32_t seed, int actions) : m_random(seed), m_actionsLeft(actions) {
        test::writeBytes(pathTo("a.txt"), test::bytesOf(test::dataPath("terrain/clean.txt")));
        m_first = m_kept = document().level();
        connect(&document(), &Document::replaced, this, [this] {
            check(!m_hadUnsavedWork || m_wasAsked, "unsaved work was replaced without a question");
            m_first = m_kept = document().level();
            m_hadUnsavedWork = false;
        });
    }

    /// What went wrong, if anything. The window is then closed, whatever it is doing.
    QString run() {
        next();
        m_loop.exec();
        return m_fault;
    }

private:
    Document& document() { return m_app.document(); }
    QString pathTo(const QString& name) const { return m_app.folder.filePath(name); }
    template <typename List>
    auto anyOf(const List& list) {
        return *(std::begin(list) + m_random.between(0, static_cast<int>(std::size(list)) - 1));
    }
    void check(bool holds, const char* fault) {
        if (!holds && m_fault.isEmpty())
            m_fault = QString("%1, %2 actions before the end").arg(fault).arg(m_actionsLeft);
    }
    void next() {
        QTimer::singleShot(0, this, [this] { turn(); });
    }

    void turn() {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr && m_depth == 0 && (m_actionsLeft == 0 || !m_fault.isEmpty())) {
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
            m_wasAsked = m_wasAsked || box->buttonRole(button) != QMessageBox::RejectRole;
            button->click();
        } else if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
            const bool forReplay = files->selectedNameFilter().contains("*.json");
            const bool forSet = files->selectedNameFilter().contains("*.sortie") && m_random.percent(50);
            const QString name = forReplay ? "d.json"
                                 : forSet  ? "e.sortie"
                                           : anyOf(QStringList{"a.txt", "b.js", "c.tmx"});
            files->findChild<QLineEdit*>("fileNameEdit")->setText(pathTo(name));
            const QPointer<QDialog> open(&dialog);
            dialog.accept();
            if (open && open->isVisible())
                open->reject();
        } else if (qobject_cast<StampDialog*>(&dialog) != nullptr) {
            auto* list = dialog.findChild<QListWidget*>();
            list->setCurrentRow(m_random.between(0, list->count() - 1));
            anyOf(dialog.findChildren<QPushButton*>())->click();
            if (dialog.isVisible())
                dialog.accept();
        } else {
            for (QSpinBox* number : dialog.findChildren<QSpinBox*>())
                number->setValue(m_random.between(1, 120));
            dialog.done(m_random.percent(60) ? QDialog::Accepted : QDialog::Rejected);
        }
        m_answering.remove(&dialog);
    }

    void act() {
        ++m_depth;
        --m_actionsLeft;
        m_app.window.show();
        m_app.window.activateWindow();
        const bool editing = m_app.window.isEditing();
        m_hadUnsavedWork = document().isModified();
        m_wasAsked = false;
        m_kept = document().level();

        const int dice = m_random.between(0, 999);
        if (dice < 5) {
            m_app.preferences.change(
                [language = anyOf(QStringList{"en", "ja"})](Preferences& p) { p.language = language; });
            check(document().level() == m_kept, "a change of language changed the level");
        } else if (dice < 15) {
            checkHistory();
        } else if (dice < (editing ? 25 : 120)) {
            m_app.trigger("switchPage");
        } else if (dice < 50) {
            triggerAnyAction(QRegularExpression("^set-|Set$"));
        } else if (dice < 200) {
            triggerAnyAction();
        } else if (editing && dice < 260) {
            changeAnySetting();
        } else if (editing && dice < 290) {
            useTheCheck();
        } else if (dice < 500) {
            pressAnyKey();
        } else if (editing && dice < 600) {
            const QWidget* page = m_app.window.workshop().editor()->page();
            useTheMouse(m_random.percent(60) ? page->findChild<StageBar*>()
                                             : static_cast<QWidget*>(page->findChild<Ruler*>()));
        } else if (editing || dice < 700) {
            useTheMouse(editing ? m_app.window.workshop().editor()->canvas().viewport()
                                : m_app.host().view().viewport());
        } else {
            m_app.host().advance(m_random.between(1, 200));
        }
        check(editing || m_app.window.isEditing() || document().level() == m_kept, "the level changed behind a game");
        if (dice % 20 == 0)
            checkSavedFile();
        for (MainWindow* other : MainWindow::all())
            if (other != &m_app.window)
                check(other->close(), "a new window with no work in it would not close");
        --m_depth;
    }

    void triggerAnyAction(const QRegularExpression& name = QRegularExpression(".")) {
        QList<QAction*> actions = m_app.actions();
        actions.removeIf(
            [&](const QAction* action) { return !action->objectName().contains(name) || !action->isEnabled(); });
        anyOf(actions)->trigger();
    }

    void changeAnySetting() {
        QList<QWidget*> fields;
        for (const auto* panel : m_app.window.findChildren<SettingsPanel*>())
            fields += panel->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        fields += m_app.window.findChildren<QWidget*>("useWideRules");
        QWidget* field = anyOf(fields);
        const int steps = document().undoStack().index();
        const bool stroking = m_app.window.workshop().editor()->canvas().toolbox().isStroking();
        if (auto* button = qobject_cast<QAbstractButton*>(field))
            button->click();
        else if (field->inherits("QLineEdit") || field->inherits("QPlainTextEdit"))
            QTest::keyClicks(field, "a b");
        else if (field->isEnabled() && !field->inherits("QLabel"))
            QTest::keyClick(field, anyOf(std::array{Qt::Key_Up, Qt::Key_Down}));
        check(stroking || document().undoStack().index() <= steps + 1, "a setting took more than one undo step");
    }

    /// Most of this is on offer only after a pause, which the other actions never leave.
    void useTheCheck() {
        const auto isOnOffer = [this](const char* name) { return m_app.window.findChild<QAction*>(name)->isEnabled(); };
        constexpr int pauseMs = 250;
        if (isOnOffer("check-now") && !isOnOffer("check-place"))
            m_app.trigger("check-now");
        std::ignore = QTest::qWaitFor([&] { return isOnOffer("moment-later"); }, pauseMs);
        if (QApplication::activeModalWidget() != nullptr)
            return;
        m_app.trigger(anyOf(std::array{"repair", "repair", "overlays", "moment-later", "moment-earlier", "moment-hide",
                                       "worst-place", "watch-crash", "last-crash", "clear-flight"}));
        useTheMouse(m_app.window.findChild<QWidget*>("timeStrip"));
        auto* apply = m_app.window.findChild<QAbstractButton*>("applyRepair");
        if (m_app.window.findChild<QWidget*>("cancelRepair")->isVisible() &&
            QTest::qWaitFor([apply] { return apply->isVisible(); }, pauseMs))
            apply->click();
    }

    void pressAnyKey() {
        static constexpr std::array special{Qt::Key_Up,    Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right,
                                            Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete,
                                            Qt::Key_Home,  Qt::Key_End,    Qt::Key_1,      Qt::Key_2};
        const int key = m_random.percent(50) ? anyOf(special) : m_random.between(Qt::Key_A, Qt::Key_Z);
        if (QWidget* target = m_app.window.focusWidget())
            QTest::keyEvent(anyOf(std::array{QTest::Click, QTest::Click, QTest::Press, QTest::Release}), target,
                            static_cast<Qt::Key>(key), m_random.percent(15) ? Qt::ShiftModifier : Qt::NoModifier);
    }

    /// One event, so that everything else can also happen in the middle of a drag.
    void useTheMouse(QWidget* target) {
        const int x = m_random.between(-30, target->width() + 30);
        const QPointF place(x, m_random.between(-30, target->height() + 30));
        const Qt::MouseButton button =
            m_random.percent(40)
                ? Qt::NoButton
                : anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
        m_buttons ^= button;
        const QEvent::Type type = button == Qt::NoButton       ? QEvent::MouseMove
                                  : m_buttons.testFlag(button) ? QEvent::MouseButtonPress
                                                               : QEvent::MouseButtonRelease;
        QMouseEvent event(
            type, place, target->mapToGlobal(place), button, m_buttons,
            anyOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}));
        QApplication::sendEvent(target, &event);
    }

    void checkHistory() {
        QUndoStack& history = document().undoStack();
        const int index = history.index();
        history.setIndex(0);
        check(document().level() == m_first, "undoing everything gave another level");
        history.setIndex(index);
        check(document().level() == m_kept, "redoing everything gave another level");
        if (SetWindow* sets = m_app.window.workshop().sets().setWindow())
            checkSet(*sets);
    }

    void checkSet(SetWindow& sets) {
        const LevelSet kept = sets.document().set();
        QUndoStack& history = sets.document().undoStack();
        const int index = history.index();
        history.setIndex(0);
        history.setIndex(index);
        check(sets.document().set() == kept, "undoing and redoing everything gave another set");
        if (!sets.storage().path().isEmpty() && !sets.document().isModified())
            check(readSetFile(sets.storage().path()) == kept, "a set that counts as saved differs from its file");
    }

    void checkSavedFile() {
        const QString path = m_app.window.workshop().storage().path();
        // An export may have been aimed at the level's own file, which is then reloaded a moment later.
        if (!path.isEmpty() && !document().isModified())
            check(QTest::qWaitFor(
                      [&] { return document().isModified() || readLevelFile(path).level == document().level(); }),
                  "a level that counts as saved differs from its file");
    }

    test::WindowDriver m_app;
    Random m_random;
    QEventLoop m_loop;
    QSet<QWidget*> m_answering;
    Qt::MouseButtons m_buttons;
    Level m_first;
    Level m_kept;
    QString m_fault;
    int m_actionsLeft;
    int m_depth = 0;
    bool m_hadUnsavedWork = false;
    bool m_wasAsked = false;
};

} // namespace

class RandomUserTest : public QObject {
    Q_OBJECT

private slots:
    /// SORTIE_RANDOM_ACTIONS sets a longer run.
    void nothingCrashesAndNoEditIsLost() {
        constexpr int actionsForEachWindow = 1000;
        const int actions = std::max(qEnvironmentVariableIntValue("SORTIE_RANDOM_ACTIONS"), 2 * actionsForEachWindow);
        for (int seed = 1; seed <= actions / actionsForEachWindow; ++seed) {
            test::WindowDriver::forgetSettingsAndScores();
            const QString fault = RandomUser(seed, actionsForEachWindow).run();
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }
};

SORTIE_TEST(RandomUserTest)
#include "random_user_test.moc"
