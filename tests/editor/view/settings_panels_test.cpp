#include "editor/model/starter_level.h"
#include "editor/view/look_picture.h"
#include "editor/view/notice.h"
#include "editor/view/palette_panel.h"
#include "editor/view/paragraph_edit.h"
#include "editor/view/problems_panel.h"
#include "tests/editor/view/editor_window.h"
#include "tests/support/test_support.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSettings>
#include <QSpinBox>
#include <QStatusBar>
#include <QToolTip>

using namespace sortie;
using test::EditorWindow;

class SettingsPanelsTest : public QObject {
    Q_OBJECT

    static qsizetype glyphsOnOffer(const EditorWindow& ui) {
        return ui.window.findChild<PalettePanel*>()->findChildren<QAbstractButton*>().size();
    }
    static QAbstractButton* button(const EditorWindow& ui, const char* name) {
        return ui.window.findChild<QAbstractButton*>(name);
    }
    static QImage pictureOf(const EditorWindow& ui, Cell cell) {
        return ui.canvas().viewport()->grab(ui.canvas().levelView().rectOf(cell)).toImage();
    }

private slots:
    void init() { QSettings().clear(); }

    void thePaletteAndItsKeysFollowTheRules() {
        EditorWindow ui(wideStarterLevel());
        QCOMPARE(glyphsOnOffer(ui), 31);
        ui.clickPalette("Turret");
        QTest::keyClick(ui.window.findChild<QComboBox*>("rules"), Qt::Key_Up);
        QVERIFY(!ui.level().settings.wide);
        QCOMPARE(glyphsOnOffer(ui), 22);
        ui.key(Qt::Key_Q, Qt::ShiftModifier);
        QCOMPARE(ui.canvas().toolbox().glyph(), Glyph::Ground);
        ui.window.findChild<QAction*>("tutorial-cells")->trigger();
        QCOMPARE(glyphsOnOffer(ui), 19);
        ui.key(Qt::Key_U);
        QCOMPARE(ui.canvas().toolbox().glyph(), Glyph::Ground);
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ui.level() == wideStarterLevel());
        QCOMPARE(glyphsOnOffer(ui), 31);
        ui.document.reset(starterLevel());
        QCOMPARE(glyphsOnOffer(ui), 22);
    }

    void aFullFieldTakesNoMoreAndSaysWhy() {
        Level level = starterLevel();
        level.settings.name = level.settings.description = level.settings.styles[0].name = std::string(32'767, 'a');
        EditorWindow ui(level);
        for (const char* field : {"name", "description", "stageName"}) {
            QToolTip::showText({}, "none");
            QTest::keyClick(ui.window.findChild<QWidget*>(field), Qt::Key_B);
            QCOMPARE(QToolTip::text(), "This field holds at most 32767 characters.");
        }
        QVERIFY(ui.level() == level);
    }

    void aWideCellInAClassicLevelOffersTheWideRules() {
        Level level = starterLevel();
        level.set({100, 13}, Glyph::Turret);
        EditorWindow ui(level);
        auto* problems = ui.window.findChild<ProblemsPanel*>();
        QTRY_COMPARE(problems->problemCount(), 1);
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualItemRect(problems->item(1)).center());
        QCOMPARE(ui.canvas().toolbox().cell(), (Cell{100, 13}));
        QTest::mouseClick(button(ui, "useWideRules"), Qt::LeftButton);
        QVERIFY(ui.level().settings.wide && ui.steps() == 1);
        QTRY_VERIFY(button(ui, "useWideRules") == nullptr);
    }

    void eachSettingOfAStageIsOneStep() {
        Level level = wideStarterLevel();
        level.set({80, 5}, markerGlyph(4));
        EditorWindow ui(level);
        ui.window.findChild<QDockWidget*>("stagesDock")->raise();
        button(ui, "stage4")->click();
        QCOMPARE(ui.canvas().toolbox().cell(), (Cell{80, 5}));
        auto* name = ui.window.findChild<QLineEdit*>("stageName");
        auto* rate = ui.window.findChild<QSpinBox*>("rate");
        name->setFocus();
        QTest::keyClicks(name, "Night City");
        ui.key(Qt::Key_Return);
        QTest::keyClick(ui.window.findChild<QComboBox*>("look"), Qt::Key_End);
        QVERIFY(!rate->isEnabled());
        button(ui, "ufos")->click();
        rate->setFocus();
        ui.key(Qt::Key_Up, {}, 2);
        ui.key(Qt::Key_Return);
        QVERIFY(ui.canvas().hasFocus());
        QVERIFY((ui.level().settings.styles[3] == StageStyle{Look::Factory, "Night City"}));
        QVERIFY((ui.level().settings.waves[3] == Waves{true, true, false, 150}));
        QCOMPARE(ui.steps(), 4);

        ui.key(Qt::Key_Home);
        QVERIFY(button(ui, "stage1")->isChecked() && name->text().isEmpty() && rate->value() == 100);
        button(ui, "renumberMarkers")->click();
        ui.key(Qt::Key_2);
        QCOMPARE(name->text(), "Night City");
        ui.key(Qt::Key_Z, Qt::ControlModifier, 5);
        QVERIFY(ui.level() == level);
    }

    void aLongDescriptionIsShownWholeAndTypedAsOneStep() {
        const QString text = "Turrets aim where you go, so keep rock in between.";
        EditorWindow ui(starterLevel());
        auto* field = ui.window.findChild<ParagraphEdit*>("description");
        QTest::mouseClick(field->viewport(), Qt::LeftButton);
        QCOMPARE(ui.window.focusWidget(), field);
        QTest::keyClicks(field, text);
        QCOMPARE_GT(field->document()->lineCount(), 1);
        QCOMPARE(field->verticalScrollBar()->maximum(), 0);
        ui.key(Qt::Key_Return);
        QVERIFY(ui.canvas().hasFocus());
        QCOMPARE(ui.level().settings.description, text.toStdString());
        QCOMPARE(ui.canvas().toolbox().tool(), Tool::Skyline);
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(field->text().isEmpty() && !ui.document.isModified());
    }

    void showingADescriptionLeavesItAsItIs() {
        Level level = starterLevel();
        level.settings.description = "no\u00a0break\n" + std::string(50'000, 'x');
        EditorWindow ui(level);
        auto* field = ui.window.findChild<ParagraphEdit*>("description");
        QCOMPARE(field->text().size(), ParagraphEdit::maxLength());
        field->setFont(QFont("serif", 20));
        field->setFocus();
        ui.key(Qt::Key_Return);
        QVERIFY(ui.level() == level && !ui.document.isModified());
    }

    void everyLookHasAPictureOfItsOwn() {
        QList<QImage> pictures;
        for (std::size_t look = 0; look < lookWords.size(); ++look) {
            const QImage picture = lookPicture(static_cast<Look>(look)).toImage();
            QVERIFY(!pictures.contains(picture));
            pictures << picture;
        }
    }

    void theGridShowsWhatReachesBeyondItsCell() {
        struct Case {
            Glyph glyph;
            Cell placed, marked, clear;
        };
        for (const Case& each :
             {Case{Glyph::Gate, {10, 13}, {10, 9}, {10, 3}}, Case{Glyph::Gate, {10, 7}, {10, 12}, {10, 3}},
              Case{Glyph::Flagship, {12, 9}, {20, 10}, {24, 10}}, Case{Glyph::Flagship, {12, 9}, {24, 0}, {8, 0}},
              Case{Glyph::Checkpoint, {12, 9}, {13, 9}, {16, 9}}}) {
            Level level = starterLevel();
            level.settings.wide = true;
            level.set({10, 6}, Glyph::Ground);
            EditorWindow ui(level);
            const QImage marked = pictureOf(ui, each.marked);
            const QImage clear = pictureOf(ui, each.clear);
            ui.document.edit({}, [&](LevelEdit& edit) { edit.set(each.placed, each.glyph); });
            QVERIFY(pictureOf(ui, each.marked) != marked);
            QCOMPARE(pictureOf(ui, each.clear), clear);
        }
    }

    void aNoticeTooLongForTheStatusBarIsShownWhole() {
        EditorWindow ui(starterLevel());
        const auto laidOver = [&] { return ui.window.findChild<QLabel*>("longNotice"); };
        showNotice(*ui.window.statusBar(), QString("A long notice. ").repeated(30));
        QVERIFY(laidOver() != nullptr && laidOver()->height() > ui.window.statusBar()->height());
        showNotice(*ui.window.statusBar(), "A short one.");
        QTRY_VERIFY(laidOver() == nullptr);
    }
};

SORTIE_TEST(SettingsPanelsTest)
#include "settings_panels_test.moc"
