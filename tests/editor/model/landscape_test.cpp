#include "game/core/random.h"
#include "tests/editor/model/workbench.h"

#include <QRegularExpression>

using namespace sortie;
using test::Workbench;

class LandscapeTest : public QObject {
    Q_OBJECT

private slots:
    void aClickRaisesAHillThatMeetsTheGround() {
        Workbench bench{U"■■■■■■■■■"};
        bench.drag({{4, 12}});
        QCOMPARE(bench.rows(12), QStringList({"...▲■△...", "..▲■■■△..", ".▲■■■■■△.", "■■■■■■■■■"}));
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void theCeilingIsTheSkylineUpsideDown() {
        Workbench bench{U"■■■■■■■"};
        bench.tools.setTool(Tool::Ceiling);
        bench.drag({{2, 1}, {4, 1}});
        QCOMPARE(bench.rows(0, 2), QStringList({"▼■■■■■▽", ".▼■■■▽.", "......."}));
        QCOMPARE(bench.rows(15), QStringList("■■■■■■■"));
    }

    void carvingLowersTheGroundAndLeavesTheCeiling() {
        Workbench bench{U"■■■■■■■", U".......", U"■■■■■■■", U"■■■■■■■", U"■■■■■■■"};
        bench.drag({{3, 15}});
        QCOMPARE(bench.rows(11), QStringList({"■■■■■■■", ".......", "■△...▲■", "■■△.▲■■", "■■■■■■■"}));
    }

    void targetsStayOnTheSurfaceAndKeepALedge() {
        Workbench bench{U"..Ｍ.Ｆ...", U"■■■■■■■■"};
        bench.drag({{4, 12}});
        QCOMPARE(bench.rows(11), QStringList({"....Ｆ...", "..Ｍ▲■△..", "..■■■■△.", ".▲■■■■■△", "■■■■■■■■"}));
        bench.drag({{0, 15}, {7, 15}});
        QCOMPARE(bench.rows(13), QStringList({"........", "..Ｍ.Ｆ...", "■■■■■■■■"}));
    }

    void eachSurfaceCarriesOnlyWhatItHolds() {
        Workbench bench{U"雷砲門..", U"■■■■■"};
        bench.document.edit({}, [](LevelEdit& edit) {
            fillArea(edit, {0, 0, 4, 0}, Glyph::Ground);
            edit.set({0, 1}, Glyph::Mine);
            edit.set({1, 1}, Glyph::Turret);
            edit.set({2, 1}, Glyph::Gate);
            edit.set({3, 1}, Glyph::Tank);
        });
        bench.tools.setTool(Tool::Ceiling);
        bench.drag({{0, 2}, {4, 2}});
        QCOMPARE(bench.rows(2, 3), QStringList({"■■■■■", "雷砲門Ｆ."}));
        bench.drag({{0, 0}, {4, 0}});
        QCOMPARE(bench.rows(0, 3), QStringList({"■■■■■", "雷砲門..", ".....", "...Ｆ."}));
        bench.tools.setTool(Tool::Skyline);
        bench.drag({{0, 13}, {4, 13}});
        bench.drag({{0, 15}, {4, 15}});
        QCOMPARE(bench.rows(12), QStringList({"雷....", ".....", ".砲門..", "■■■■■"}));
    }

    void goingBackCorrectsTheStroke() {
        Workbench bench{U"...Ｕ....", U"........", U"■■■■■■■■"};
        const Level before = bench.document.level();
        bench.drag({{0, 15}, {3, 9}, {7, 15}, {0, 15}});
        QVERIFY(bench.document.level() == before);
    }

    void aWaveringHandDrawsAFlat() {
        Workbench bench{U"■■■■■■■■"};
        for (int step = 0; step < 16; ++step) {
            bench.tools.pointAt({{step / 2.0, step / 2 % 2 == 0 ? 13.6 : 13.9}});
            if (step == 0)
                bench.tools.press();
        }
        QCOMPARE(bench.rows(12, 13), QStringList({"........", "■■■■■■■■"}));
    }

    void onlyAVerySteepDragMakesACliff() {
        Workbench bench{U"■■■■■"};
        bench.drag({{0, 15}, {1, 15}, {1, 13}, {4, 13}});
        QCOMPARE(bench.rows(13), QStringList({"..▲■■", ".▲■■■", "■■■■■"}));
        bench.document.undoStack().undo();
        bench.drag({{0, 15}, {1, 15}, {1, 12}, {4, 12}});
        QCOMPARE(bench.rows(12), QStringList({".▲■■■", ".■■■■", ".■■■■", "■■■■■"}));
    }

    void ctrlBuildsSquareStepsOfWall() {
        Workbench bench{U"■■■■■■"};
        bench.tools.setGlyph(Glyph::Wall);
        bench.tools.setTool(Tool::Skyline);
        bench.drag({{1, 14}, {3, 14}, {3, 12}, {4, 12}}, test::withCtrl);
        QCOMPARE(bench.rows(12), QStringList({"...●●.", "...●●.", ".●●●●.", "■■■■■■"}));
    }

    void shiftClickGoesOnFromTheLastPoint() {
        Workbench bench{U"■■■■■■■■"};
        bench.drag({{0, 14}});
        bench.drag({{7, 14}}, test::withShift);
        QCOMPARE(bench.rows(13), QStringList({"........", "■■■■■■■■", "■■■■■■■■"}));
    }

    void slopesStopAtABuilding() {
        Workbench bench{U"●....", U"■■■■■"};
        bench.drag({{2, 12}});
        QCOMPARE(bench.rows(12), QStringList({".▲■△.", ".■■■△", "●■■■■", "■■■■■"}));
    }

    void aPinchedCaveKeepsItsRoof() {
        Workbench bench{U"■■■■■"};
        bench.tools.setGlyph(Glyph::Ground);
        bench.tools.setTool(Tool::Rectangle);
        bench.drag({{0, 0}, {4, 1}});
        bench.drag({{2, 0}, {2, 15}});
        bench.tools.setTool(Tool::Skyline);
        bench.drag({{0, 15}, {4, 15}});
        QCOMPARE(bench.rows(1, 2), QStringList({"■■■■■", "....."}));
    }

    void noObjectIsEverLost() {
        Random random(7);
        Workbench bench{U"１..Ｕ..２.雷雷.火", U"...Ｆ.砲.門....", U".Ｍ.Ｍ.Ｂ..謎.ＭＦ", U"■■■■■■■■■■■■"};
        const auto objects = [&] {
            QString all = bench.rows(0).join("").remove(QRegularExpression("[.■▲△▼▽]"));
            std::sort(all.begin(), all.end());
            return all;
        };
        const QString before = objects();
        const auto anywhere = [&] { return Cell{random.between(0, 11), random.between(0, 15)}; };
        for (int stroke = 0; stroke < 2000; ++stroke) {
            bench.tools.setTool(random.percent(50) ? Tool::Skyline : Tool::Ceiling);
            bench.drag({anywhere(), anywhere(), anywhere()}, {{}, random.percent(20), random.percent(20)});
            QCOMPARE(objects(), before);
        }
    }
};

SORTIE_TEST(LandscapeTest)
#include "landscape_test.moc"
