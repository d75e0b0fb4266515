#include "game/desktop/text/translation.h"
#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/reach_map.h"
#include "tests/game/scramble/flight/test_levels.h"
#include "tests/support/test_support.h"

using namespace sortie;
using namespace sortie::flight;
using test::paint;

/// The verdict and the reach map stand on the plug, wherever the furthest flight ends.
class BlockageTest : public QObject {
    Q_OBJECT

    /// Open air up to column 19, and rock from there on.
    static Level mountain() {
        Level level = test::plain(160);
        paint(level, {20, 0}, {159, 15});
        return level;
    }

    static std::optional<Obstacle> obstacleOf(const Level& level) {
        return checkLevel(test::shared(level), {.terrainOnly = true}).stages.front().obstacle;
    }

    static void expectBlamed(Level level, Cell first, Cell last, Glyph glyph = Glyph::Wall) {
        QVERIFY(!obstacleOf(level));
        paint(level, first, last, glyph);
        const Obstacle obstacle = obstacleOf(level).value();
        const Cell place = obstacle.place;
        QCOMPARE(obstacle.reason, Reason::Terrain);
        QVERIFY2(place.column >= first.column && place.column <= last.column && place.row >= first.row &&
                     place.row <= last.row,
                 qPrintable(QString("blamed %1, %2").arg(place.column).arg(place.row)));
        QVERIFY(toText(obstacle.message).contains(QString("column %1.").arg(place.column + 1)));
        QCOMPARE(ReachMapper().update(test::shared(level)).value().markers.front().blocked, place);
    }

private slots:
    void aPlugInAShaft() {
        for (const auto& [from, to] : {std::pair{11, 3}, {3, 11}}) {
            Level level = mountain();
            paint(level, {20, from - 1}, {43, from + 1}, Glyph::Sky);
            paint(level, {40, 2}, {43, 12}, Glyph::Sky);
            paint(level, {40, to - 1}, {159, to + 1}, Glyph::Sky);
            expectBlamed(level, {40, 7}, {43, 7});
            expectBlamed(level, {40, 6}, {43, 8});
            expectBlamed(level, {40, 7}, {43, 7}, Glyph::HalfWall);
        }
    }

    void aPlugBesideALongDeadEnd() {
        Level level = mountain();
        paint(level, {20, 2}, {100, 4}, Glyph::Sky);
        paint(level, {20, 9}, {159, 11}, Glyph::Sky);
        expectBlamed(level, {30, 9}, {30, 11});
        expectBlamed(level, {20, 9}, {24, 11});
    }

    void theFirstOfTwoPlugs() {
        Level level = mountain();
        paint(level, {20, 9}, {159, 11}, Glyph::Sky);
        paint(level, {30, 9}, {33, 11});
        paint(level, {40, 9}, {40, 11});
        QCOMPARE(obstacleOf(level).value().place, (Cell{30, 10}));
    }

    void aPlugUnderAThinRoofWithASealedCaveAbove() {
        Level level = mountain();
        paint(level, {22, 2}, {60, 7}, Glyph::Sky);
        paint(level, {20, 9}, {159, 11}, Glyph::Sky);
        expectBlamed(level, {40, 9}, {43, 11});
    }

    void theMouthOfTheWayOnWhenItIsTooTight() {
        Level level = mountain();
        paint(level, {20, 2}, {100, 4}, Glyph::Sky);
        paint(level, {40, 5}, {40, 9}, Glyph::Sky);
        paint(level, {40, 9}, {159, 11}, Glyph::Sky);
        paint(level, {41, 6}, {43, 8}, Glyph::Sky);
        QCOMPARE(obstacleOf(level).value().place.row, 5);
        QVERIFY(std::abs(obstacleOf(level).value().place.column - 40) <= 1);
    }
};

SORTIE_TEST(BlockageTest)
#include "blockage_test.moc"
