#include "editor/model/settings_commands.h"
#include "tests/editor/model/workbench.h"

#include <QSignalSpy>

using namespace sortie;
using test::Workbench;

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void shiftDrawsOnlyTheLastLine() {
        Workbench bench{U"...."};
        bench.tools.setGlyph(Glyph::Wall);
        bench.drag({{0, 15}, {0, 12}, {3, 12}}, test::withShift);
        QCOMPARE(bench.rows(12), QStringList({"...●", "..●.", ".●..", "●..."}));
    }

    void fillStopsAtOtherGlyphsAndCorners() {
        Workbench bench{U"■■■■.", U"■..■.", U"■.■.■"};
        bench.tools.setTool(Tool::Fill);
        bench.tools.setGlyph(Glyph::Wall);
        bench.drag({{1, 15}});
        QCOMPARE(bench.rows(13), QStringList({"■■■■.", "■●●■.", "■●■.■"}));
        bench.drag({{0, 15}}, {}, Toolbox::Button::Erase);
        QCOMPARE(bench.rows(13), QStringList({".....", ".●●..", ".●■.■"}));
    }

    void targetsSnapFromAirRockAndCeiling() {
        Workbench bench{U".■..", U"■■■■"};
        bench.tools.setGlyph(Glyph::Ground);
        bench.drag({{2, 0}});
        bench.tools.setGlyph(Glyph::Missile);
        for (const Cell cell : {Cell{0, 3}, {1, 15}, {2, 0}})
            bench.drag({cell});
        bench.drag({{3, 12}}, test::withCtrl);
        QCOMPARE(bench.rows(12), QStringList({"...Ｍ", ".Ｍ..", "Ｍ■Ｍ.", "■■■■"}));
    }

    void whatHangsSnapsToTheCeilingOrToTheNearerRock() {
        Workbench bench{U"■▼■■.", U".....", U".....", U".....", U".....", U"■■■■■"};
        bench.tools.setGlyph(Glyph::Mine);
        for (const Cell cell : {Cell{0, 14}, {1, 13}, {4, 13}})
            bench.drag({cell});
        bench.tools.setGlyph(Glyph::Turret);
        for (const Cell cell : {Cell{2, 12}, {3, 13}})
            bench.drag({cell});
        QCOMPARE(bench.rows(10), QStringList({"■■■■.", "雷雷砲..", ".....", "....雷", "...砲.", "■■■■■"}));
    }

    void aTurretSquaresOffAHalfWallToHangFromIt() {
        Workbench bench{U"○", U".", U".", U".", U"■"};
        bench.tools.setGlyph(Glyph::Turret);
        bench.drag({{0, 12}});
        QCOMPARE(bench.rows(11, 12), QStringList({"●", "砲"}));
    }

    void aRightClickInTheAirRemovesWhatALeftClickWouldDrop() {
        Workbench bench{U"■■■■■", U"雷雷...", U"...Ｆ.", U"Ｍ２Ｍ■Ｍ", U"■■■■■"};
        bench.tools.setGlyph(Glyph::Missile);
        bench.drag({{0, 13}}, test::withCtrl, Toolbox::Button::Erase);
        QVERIFY(!bench.document.isModified());
        bench.drag({{0, 13}, {1, 13}, {2, 13}, {2, 14}, {3, 14}}, {}, Toolbox::Button::Erase);
        bench.tools.setGlyph(Glyph::Mine);
        bench.drag({{1, 13}}, {}, Toolbox::Button::Erase);
        QCOMPARE(bench.rows(12), QStringList({"雷....", ".....", ".２.■Ｍ", "■■■■■"}));
        QCOMPARE(bench.document.undoStack().count(), 2);
    }

    void movedTargetsSnapAndStaySelected() {
        Workbench bench{U"Ｍ.■▲.", U"■■■■■"};
        bench.tools.setTool(Tool::Select);
        bench.drag({{0, 14}});
        bench.drag({{0, 14}, {2, 15}});
        QCOMPARE(bench.rows(13), QStringList({"..Ｍ..", "..■▲.", "■■■■■"}));
        QVERIFY(bench.tools.selection() == (Area{2, 13, 2, 13}));
        bench.drag({{2, 13}, {3, 4}}, test::withCtrl);
        QCOMPARE(bench.rows(13), QStringList({"..ＭＭ.", "..■■.", "■■■■■"}));
        commands::nudgeSelection(bench.tools, 1, 0);
        QCOMPARE(bench.rows(13), QStringList({"..Ｍ..", "..■■Ｍ", "■■■■■"}));
        commands::nudgeSelection(bench.tools, 0, -1);
        bench.tools.setSnapping(false);
        bench.drag({{4, 13}, {0, 13}});
        QCOMPARE(bench.rows(13), QStringList({"Ｍ.Ｍ..", "..■■.", "■■■■■"}));
    }

    void aMovedTargetDoesNotLandOnAnother() {
        Workbench bench{U"....", U"Ｍ.Ｆ.", U"■■■■"};
        bench.tools.setTool(Tool::Select);
        bench.drag({{0, 14}});
        bench.drag({{0, 14}, {2, 13}});
        QCOMPARE(bench.rows(13), QStringList({"..Ｍ.", "..Ｆ.", "■■■■"}));
    }

    void renumberedMarkersTakeTheirSettingsAlong() {
        Workbench bench{U"５.１.３３"};
        commands::changeSettings(bench.tools, {}, [](LevelSettings& settings) {
            settings.styles[4].name = "Night City";
            settings.waves[0].rate = 50;
        });
        const LevelSettings before = bench.document.level().settings;
        commands::renumberMarkers(bench.tools);
        QCOMPARE(bench.rows(15), QStringList("１.２.３４"));
        const LevelSettings& after = bench.document.level().settings;
        for (const auto& [now, was] : {std::pair{0, 4}, {1, 0}, {2, 2}, {3, 2}})
            QVERIFY(after.styles[now] == before.styles[was] && after.waves[now] == before.waves[was]);
        QVERIFY(after.styles[4] == LevelSettings().styles[4]);
        commands::renumberMarkers(bench.tools);
        QCOMPARE(bench.document.undoStack().count(), 2);
    }

    void renumberingDropsTheRepeatsThatGetNoNumber() {
        Workbench bench{U"７７６５４３２１"};
        commands::renumberMarkers(bench.tools);
        QCOMPARE(bench.rows(15), QStringList(".１２３４５６７"));
    }

    void onlyAClickedSlopeIsSquaredOff() {
        Workbench bench{U"▲■△.", U"■■■■"};
        bench.tools.setGlyph(Glyph::Tank);
        bench.drag({{0, 3}, {3, 3}});
        QCOMPARE(bench.rows(13), QStringList({"ＦＦ..", "■■△Ｆ", "■■■■"}));
    }

    void aMarkerMovesWithoutLeavingATrail() {
        Workbench bench{U"２.■.２"};
        bench.tools.setGlyph(markerGlyph(2));
        bench.drag({{1, 15}, {2, 15}, {3, 15}});
        QCOMPARE(bench.rows(15), QStringList("..■２."));
        QCOMPARE(bench.document.stages().marker(2), (Cell{3, 15}));
    }

    void paintingPastTheEndGrowsTheLevelButErasingDoesNot() {
        Workbench bench{U"■"};
        bench.tools.setGlyph(Glyph::Ground);
        bench.drag({{8, 15}}, {}, Toolbox::Button::Erase);
        bench.drag({{3, 15}});
        QCOMPARE(bench.rows(15), QStringList("■..■"));
        bench.drag({{maxColumns + 5, 15}});
        QCOMPARE(bench.document.level().columns(), maxColumns);
        const QSignalSpy refusals(&bench.tools, &Toolbox::refused);
        commands::insertColumns(bench.tools, 0, 1);
        QCOMPARE(refusals.size(), 1);
    }

    void aMovedSelectionStopsAtTheEdges() {
        Workbench bench{U"..１Ｍ", U"■■.■"};
        bench.tools.setTool(Tool::Select);
        bench.drag({{2, 14}, {3, 15}});
        bench.drag({{3, 14}, {0, 15}});
        QCOMPARE(bench.rows(14), QStringList({"１Ｍ..", "■■.."}));
        QVERIFY(bench.tools.selection() == (Area{0, 14, 1, 15}));
    }

    void flipsMirrorSlopesAndKeepMarkers() {
        Workbench bench{U"１.▲", U"▽■■"};
        bench.tools.select({0, 14, 2, 15});
        commands::flip(bench.tools, Flip::Horizontal);
        QCOMPARE(bench.rows(14), QStringList({"△.１", "■■▼"}));
        commands::flip(bench.tools, Flip::Vertical);
        QCOMPARE(bench.rows(14), QStringList({"■■▲", "▽.１"}));
    }

    void aFlipTouchesNothingOutsideAndASymmetricOneIsNoStep() {
        Workbench bench{U"２▲.▲△２"};
        bench.tools.select({3, 15, 4, 15});
        commands::flip(bench.tools, Flip::Horizontal);
        QVERIFY(!bench.document.isModified());
        bench.tools.select({0, 15, 2, 15});
        commands::flip(bench.tools, Flip::Horizontal);
        QCOMPARE(bench.rows(15), QStringList(".△２▲△２"));
    }

    void aStampRepeatsWithoutSkyOrMarkers() {
        Workbench bench{U"１.●....", U"▲△....."};
        bench.tools.useStamp(copyBlock(bench.document.level(), {0, 14, 1, 15}));
        bench.drag({{2, 15}, {5, 15}});
        QCOMPARE(bench.rows(14), QStringList({"１.●....", "▲△▲△▲△."}));
    }

    void aPasteReplacesCellsAndMovesMarkers() {
        Workbench bench{U"１.■■"};
        bench.tools.paste(copyBlock(bench.document.level(), {0, 15, 1, 15}));
        bench.drag({{3, 15}});
        QCOMPARE(bench.rows(15), QStringList("..■１."));
        QCOMPARE(bench.tools.tool(), Tool::Select);
    }

    void newColumnsCarryOnTheGround() {
        Workbench bench{U".Ｍ.", U"▲■△", U"■■■"};
        commands::insertColumns(bench.tools, 1, 2);
        commands::resize(bench.tools, 7, playRows);
        QCOMPARE(bench.rows(13), QStringList({"...Ｍ...", "▲■■■△..", "■■■■■■■"}));
    }

    void aPreviewShowsTheEditAndLeavesNoTrace() {
        Workbench bench{U"１", U"■"};
        const Level before = bench.document.level();
        const quint64 revision = bench.document.revision();
        bench.tools.setGlyph(markerGlyph(1));
        bench.tools.pointAt(Pointer::inCell({5, 2}));
        Level previewed;
        bench.document.tryOut([&](LevelEdit& edit) { bench.tools.preview()->apply(edit); }, Area::ofColumns(0, 9),
                              [&](const Level& level, const Stages&, Area) { previewed = level; });
        QVERIFY(bench.document.level() == before);
        QCOMPARE(bench.document.revision(), revision);
        bench.drag({{5, 2}});
        QVERIFY(bench.document.level() == previewed);
    }
};

SORTIE_TEST(ToolsTest)
#include "tools_test.moc"
