#include "game/scramble/level/stages.h"
#include "game/scramble/level/terrain.h"
#include "tests/support/test_support.h"

using namespace sortie;

class LevelTest : public QObject {
    Q_OBJECT

private slots:
    void columnsMoveWithTheirCells() {
        Level level = test::levelEndingWith({U"■Ｍ▲"});
        level.insertColumns(1, 2);
        QVERIFY(level == test::levelEndingWith({U"■..Ｍ▲"}));
        level.removeColumns(0, 3);
        QVERIFY(level == test::levelEndingWith({U"Ｍ▲"}));
        level.resize(3, 20);
        QCOMPARE(level.at({1, 15}), Glyph::Rising);
        QCOMPARE(level.at({1, 19}), Glyph::Sky);
    }

    void theLastMarkerInReadingOrderCounts() {
        const Stages stages(test::levelEndingWith({U"....１.２", U"１.１...."}));
        QCOMPARE(stages.marker(1), (Cell{2, 15}));
        QCOMPARE(stages.numberAt(0), 1);
        QCOMPARE(stages.numberAt(6), 2);
        QVERIFY(!stages.marker(3));
    }

    void slopesAreTheTrianglesThatAreDrawn() {
        const Terrain terrain(test::levelEndingWith({U"▲△▼▽○"}));
        const auto corners = [&](int column) {
            QString solid;
            for (const Point at : {Point{0, 0}, {27, 0}, {0, 31}, {27, 31}}) {
                const Point inward{at.x == 0 ? 2 : -2, at.y == 0 ? 6 : -6};
                solid += terrain.holds({column * 28 + at.x + inward.x, 480 + at.y + inward.y}) ? '#' : '.';
            }
            return solid;
        };
        QCOMPARE(corners(0).at(0), '.');
        QCOMPARE(corners(0).at(3), '#');
        QCOMPARE(corners(1).mid(1, 2), ".#");
        QCOMPARE(corners(2).mid(1, 2), "#.");
        QCOMPARE(corners(3).at(0), '#');
        QCOMPARE(corners(3).at(3), '.');
        QCOMPARE(corners(4), "##..");
    }

    void touchingEdgesDoNotHit() {
        const Terrain terrain(test::levelEndingWith({U".■.▲"}));
        QVERIFY(!terrain.hits({18, 480, 10, 10}));
        QVERIFY(terrain.hits({19, 480, 10, 10}));
        QVERIFY(!terrain.hits({28, 470, 10, 10}));
        QVERIFY(!terrain.hits({88, 486, 10, 10})); // its corner is on the slope's middle
        QVERIFY(terrain.hits({88, 487, 10, 10}));
    }

    void flipsMirrorSlopes() {
        QCOMPARE(flippedHorizontally(Glyph::Rising), Glyph::Falling);
        QCOMPARE(flippedVertically(Glyph::Rising), Glyph::HangingRight);
        QCOMPARE(flippedVertically(Glyph::Tank), Glyph::Tank);
    }
};

SORTIE_TEST(LevelTest)
#include "level_test.moc"
