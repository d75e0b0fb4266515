#include "tests/game/scramble/rules/flying.h"

using namespace sortie;
using namespace sortie::scramble;
using namespace sortie::test;

class ScrambleCourseTest : public QObject {
    Q_OBJECT

private slots:
    void aCrashRestartsAtTheLastMarkerWithItsTargetsRestored() {
        Scramble game = gameOn(skyWith({{{10, 2}, markerGlyph(2)}, {{15, 4}, Glyph::Tank}, {{30, 4}, Glyph::Ground}}));
        fly(game, 139, Fire);
        QCOMPARE(game.stage(), 1);
        fly(game, 1, Fire);
        QCOMPARE(game.stage(), 2);
        QCOMPARE(countOf(game, Glyph::Tank), 0);
        QVERIFY(flyUntil(game, [&] { return game.deaths() == 1; }));
        fly(game, crashTicks);
        QCOMPARE(game.shipAt(), (Point{280, 64}));
        QCOMPARE(game.fuel(), 1400);
        QCOMPARE(game.shipsLeft(), 4);
        QCOMPARE(countOf(game, Glyph::Tank), 1);
    }

    void fiveCrashesEndTheGame() {
        Scramble game = gameOn(skyWith({{{5, 4}, Glyph::Ground}}));
        QVERIFY((fly(game, 5 * (37 + crashTicks)) & GameOverSound) != 0);
        fly(game, 500, Fire);
        QVERIFY(game.status().over);
        QCOMPARE(game.status().outcome, (Outcome{5 * (37 + crashTicks) + 500, 0, 5, false}));
    }

    void survivingScoresAndOneExtraShipIsGiven() {
        Scramble idle = gameOn(skyWith({}));
        fly(idle, 64 * 3);
        QCOMPARE(idle.score(), 30);

        Scramble game = gameOn(skyWith({{{8, 4}, Glyph::Base}}));
        QVERIFY(flyUntil(game, [&] { return game.score() >= 9600; }, Fire));
        QCOMPARE(game.shipsLeft(), 5);
        QVERIFY(flyUntil(game, [&] { return game.score() >= 21'000; }, Fire));
        QCOMPARE(game.shipsLeft(), 6);
    }

    void theLastBaseClearsTheCourse() {
        Scramble game = gameOn(skyWith({{{8, 4}, Glyph::Base}, {{20, 4}, Glyph::Base}}));
        QVERIFY(flyUntil(game, [&] { return game.basesStanding() == 1; }, Fire));
        QVERIFY(!game.status().outcome.cleared);
        QVERIFY(flyUntil(game, [&] { return game.basesStanding() == 0; }, Fire));
        QVERIFY(game.status().outcome.cleared);
        fly(game, 150);
        QCOMPARE(game.basesStanding(), 2);
    }

    void withNoBaseTheRightEdgeClearsIt() {
        Scramble game = gameOn(skyWith({}, {}, 10));
        fly(game, 139);
        QVERIFY(!game.status().outcome.cleared);
        QCOMPARE(fly(game, 1), ClearedSound);
    }

    void aMissedBaseSendsTheShipBackWithNothingRestored() {
        Scramble game = gameOn(skyWith({{{10, 4}, markerGlyph(2)},
                                        {{14, 4}, Glyph::Tank},
                                        {{16, 12}, Glyph::Base},
                                        {{17, 12}, Glyph::Mystery},
                                        {{20, 4}, markerGlyph(3)}},
                                       {}, 30));
        fly(game, 419, Fire);
        QCOMPARE(game.stage(), 2);
        const int fuel = game.fuel();
        fly(game, 1);
        QCOMPARE(game.shipAt(), (Point{280, 128}));
        QVERIFY(game.wasSentBack());
        QCOMPARE(game.fuel(), fuel - 1);
        QCOMPARE(game.shipsLeft(), 5);
        QCOMPARE(countOf(game, Glyph::Tank), 0);
        QCOMPARE(countOf(game, Glyph::Mystery), 1);
    }

    void basesLeftOfTheStartCountAsDestroyed() {
        const Level level = skyWith({{{5, 9}, Glyph::Base}, {{10, 15}, markerGlyph(2)}, {{30, 9}, Glyph::Base}});
        const Scramble game = gameOn(level, 1, 2);
        QCOMPARE(game.basesStanding(), 1);
        QCOMPARE(game.shipAt(), (Point{280, 476}));
    }

    void aTestFlightRestartsFromItsCell() {
        const auto level = std::make_shared<const Level>(skyWith({{{55, 7}, Glyph::Ground}}));
        Scramble game({.level = level, .startCell = Cell{50, 7}});
        fly(game, 37 + crashTicks);
        QCOMPARE(game.deaths(), 1);
        QCOMPARE(game.shipAt(), (Point{1400, 224}));
    }

    void aLongListOfWrecksIsFreedWithoutRecursion() {
        Wrecks wrecks;
        for (int column = 0; column < 300'000; ++column)
            wrecks.add({column, 0});
        Wrecks copy = wrecks;
        wrecks.settle(10);
        QVERIFY(wrecks.holds({9, 0}) && !wrecks.holds({10, 0}));
        copy.settle(20);
        QVERIFY(copy.holds({10, 0}));
    }
};

SORTIE_TEST(ScrambleCourseTest)
#include "scramble_course_test.moc"
