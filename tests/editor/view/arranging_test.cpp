#include "editor/model/set_pieces.h"
#include "editor/view/ruler.h"
#include "editor/view/stage_bar.h"
#include "editor/view/stamp_dialog.h"
#include "tests/editor/view/editor_window.h"
#include "tests/support/test_support.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

using namespace sortie;
using test::EditorWindow;

namespace {

/// Three stages of 20 columns, named a, b and c, with a tank in the first.
Level threeStages() {
    Level level(60);
    Area{0, 14, 59, 15}.forEach([&](Cell cell) { level.set(cell, Glyph::Ground); });
    for (int index = 0; index < 3; ++index) {
        level.set({20 * index, 5}, markerGlyph(index + 1));
        level.settings.styles[index].name = std::string(1, static_cast<char>('a' + index));
    }
    level.set({8, 13}, Glyph::Tank);
    return level;
}

QString stageNames(const EditorWindow& ui) {
    QString names;
    for (const Stage& stage : ui.document.stages().all())
        names += QString::fromStdString(ui.level().settings.styles[stage.number - 1].name);
    return names;
}

} // namespace

class ArrangingTest : public QObject {
    Q_OBJECT

private slots:
    void tabsAreDraggedToMoveOrCopyAndEscapeGivesUp() {
        EditorWindow ui(threeStages());
        auto* bar = ui.window.findChild<StageBar*>();
        const auto at = [&](int percent) { return QPoint(bar->width() * percent / 100, 8); };
        const auto drag = [&](int from, int to, Qt::KeyboardModifiers held, bool escapes) {
            QTest::mousePress(bar, Qt::LeftButton, held, at(from));
            QTest::mouseMove(bar, at(to));
            if (escapes)
                ui.key(Qt::Key_Escape);
            QTest::mouseRelease(bar, Qt::LeftButton, held, at(to));
        };
        drag(10, 95, {}, true);
        QCOMPARE(ui.steps(), 0);
        drag(10, 95, {}, false);
        QCOMPARE(stageNames(ui), "bca");
        drag(50, 2, Qt::ControlModifier, false);
        QCOMPARE(stageNames(ui), "cbca");
        QTest::mouseClick(bar, Qt::LeftButton, {}, at(35));
        ui.key(Qt::Key_Delete);
        QCOMPARE(stageNames(ui), "cca");
        QCOMPARE(ui.steps(), 3);
    }

    void theRulerSelectsAStageForTheKeysAndAnEighthIsRefused() {
        EditorWindow ui(threeStages());
        QTest::mouseClick(ui.window.findChild<Ruler*>(), Qt::LeftButton, {}, {4, 5});
        QVERIFY(ui.canvas().toolbox().selection() == (Area{0, 0, 19, 15}));
        ui.key(Qt::Key_BracketRight, Qt::ControlModifier, 2);
        ui.key(Qt::Key_D, Qt::ControlModifier, 5);
        QCOMPARE(stageNames(ui), "bcaaaaa");
        QVERIFY(ui.window.findChild<QMessageBox*>()->text().contains("at most 7"));
    }

    void aCutStageLeavesNoHoleAndBringsItsSettingsToAnotherLevel() {
        Level source = threeStages();
        source.settings.wide = true;
        source.settings.styles[1] = {Look::Factory, "夜"};
        source.settings.waves[1] = {true, false, true, 200};
        {
            EditorWindow ui(source);
            ui.canvas().toolbox().select({20, 0, 39, 15});
            ui.key(Qt::Key_X, Qt::ControlModifier);
            QCOMPARE(stageNames(ui), "ac");
            QCOMPARE(ui.level().columns(), 40);
            QCOMPARE(ui.steps(), 1);
        }
        EditorWindow ui(threeStages());
        const auto paste = [&](Qt::KeyboardModifiers held) {
            ui.key(Qt::Key_V, Qt::ControlModifier | held);
            ui.click({20, 0});
            const LevelSettings settings = ui.level().settings;
            const QString names = stageNames(ui);
            ui.key(Qt::Key_Z, Qt::ControlModifier);
            return std::pair(names, settings);
        };
        for (const bool inserts : {true, false}) {
            const auto [names, settings] = paste(inserts ? Qt::ShiftModifier : Qt::NoModifier);
            QCOMPARE(names, QString(inserts ? "a夜bc" : "a夜c"));
            QVERIFY(settings.styles[1] == source.settings.styles[1] && settings.waves[1] == source.settings.waves[1]);
            QVERIFY(ui.level() == threeStages());
        }
        // By way of a text editor, only the rows arrive.
        QGuiApplication::clipboard()->setText(QGuiApplication::clipboard()->text());
        QCOMPARE(paste(Qt::NoModifier).first, "abc");
    }

    void theSelectionFallsWithItsTargetAmongNamedStages() {
        EditorWindow ui(threeStages());
        ui.key(Qt::Key_R);
        ui.click({8, 13});
        ui.drag({8, 13}, {12, 3});
        QVERIFY(ui.canvas().toolbox().selection() == (Area{12, 13, 12, 13}));
    }

    void theStagesPanelStaysWithItsStage() {
        Level level = threeStages();
        level.set({20, 5}, markerGlyph(3));
        level.set({40, 5}, markerGlyph(2));
        EditorWindow ui(level);
        const auto* name = ui.window.findChild<QLineEdit*>("stageName");
        ui.key(Qt::Key_3);
        ui.window.findChild<QPushButton*>("renumberMarkers")->click();
        QCOMPARE(name->text(), "c");
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(name->text(), "c");
        ui.canvas().toolbox().select({0, 0, 19, 15});
        QCOMPARE(name->text(), "a");
    }

    void aSelectionIsSavedNamedDeletedAndBroughtBack() {
        QDir(StampLibrary::usualFolder()).removeRecursively();
        EditorWindow ui(threeStages());
        ui.canvas().toolbox().select({6, 10, 10, 15});
        ui.key(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        auto* dialog = ui.window.findChild<StampDialog*>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        auto* name = dialog->findChild<QLineEdit*>();
        QTest::keyClicks(name, "Fuel");
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_COMPARE(StampLibrary().read().stamps.at(0).name, "Fuel");
        const auto classic = std::ranges::count(setPieces(), false, &SetPiece::wide);
        QCOMPARE(dialog->findChild<QListWidget*>()->count(), classic + 1);

        dialog->findChild<QPushButton*>("remove")->click();
        QVERIFY(StampLibrary().read().stamps.empty());
        dialog->findChild<QPushButton*>("restore")->click();
        dialog->accept();
        ui.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&ui.window));
        ui.key(Qt::Key_M);
        ui.key(Qt::Key_B, Qt::ControlModifier);
        ui.click({3, 2});
        QCOMPARE(ui.level().at({3, 13}), Glyph::Tank);
    }
};

SORTIE_TEST(ArrangingTest)
#include "arranging_test.moc"
