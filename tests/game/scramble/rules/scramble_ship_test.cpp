#include "tests/game/scramble/rules/flying.h"

using namespace sortie;
using namespace sortie::scramble;
using namespace sortie::test;

class ScrambleShipTest : public QObject {
    Q_OBJECT

private slots:
    void moves_data() {
        QTest::addColumn<int>("buttons");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<QPoint>("place");
        QTest::newRow("start") << 0 << 0 << QPoint(0, 128);
        QTest::newRow("drifts with the camera") << 0 << 10 << QPoint(20, 128);
        QTest::newRow("up") << int{Up} << 3 << QPoint(6, 110);
        QTest::newRow("down") << int{Down} << 3 << QPoint(6, 146);
        QTest::newRow("both") << (Up | Down) << 3 << QPoint(6, 128);
        QTest::newRow("top") << int{Up} << 30 << QPoint(60, 0);
        QTest::newRow("bottom") << int{Down} << 70 << QPoint(140, 476);
        QTest::newRow("accelerates") << int{Right} << 10 << QPoint(60, 128);
        QTest::newRow("at most 120 ahead") << int{Right} << 50 << QPoint(220, 128);
    }
    void moves() {
        QFETCH(int, buttons);
        QFETCH(int, ticks);
        Scramble game = gameOn(skyWith({}));
        fly(game, ticks, buttons);
        QTEST(QPoint(game.shipAt().x, game.shipAt().y), "place");
        QCOMPARE(game.deaths(), 0);
    }

    void standsStillWhileFallingBack() {
        Scramble game = gameOn(skyWith({}));
        fly(game, 30, Right);
        fly(game, 60);
        QCOMPARE(game.shipAt().x, 180);
        fly(game, 1);
        QCOMPARE(game.shipAt().x, 182);
    }

    void crashesOnTheTickThatItsNoseEntersAnything() {
        for (const Glyph glyph : {Glyph::Ground, Glyph::HalfWall, Glyph::Pigeon, Glyph::Mystery, Glyph::Base}) {
            Scramble game = gameOn(skyWith({{{5, 4}, glyph}}));
            fly(game, 36);
            QCOMPARE(game.deaths(), 0);
            QCOMPARE(fly(game, 1), CrashSound);
            QCOMPARE(game.deaths(), 1);
            QCOMPARE(game.score(), 0);
        }
    }

    void theFlameIsHarmless() {
        Scramble game = gameOn(skyWith({{{0, 3}, Glyph::Ground}}));
        fly(game, 2);
        fly(game, 5, Up);
        QCOMPARE(game.deaths(), 0);
    }

    void fuelBurnsFasterOnLaterLaps() {
        Scramble game = gameOn(skyWith({}, {}, 20));
        for (const int burned : {60, 80, 120, 120}) {
            fly(game, 120);
            QCOMPARE(game.fuel(), 1400 - burned);
            QVERIFY(flyUntil(game, [&] { return game.phase() == Phase::Cleared; }));
            fly(game, 149);
            QCOMPARE(game.phase(), Phase::Cleared);
            fly(game, 1);
            QCOMPARE(game.shipAt(), (Point{0, 128}));
        }
        QCOMPARE(game.lap(), 5);
    }

    void withNoFuelItWarnsThenFalls() {
        Scramble game = gameOn(skyWith({}));
        QCOMPARE(fly(game, 1920), 0);
        QCOMPARE(fly(game, 880), LowFuelSound);
        QCOMPARE(game.fuel(), 0);
        QVERIFY((fly(game, 174, Up | Right | Fire) & ShotSound) != 0);
        QCOMPARE(game.ship(), (Ship{0, 476}));
        QCOMPARE(game.deaths(), 0);
        fly(game, 1);
        QCOMPARE(game.deaths(), 1);
    }

    void aTankSavesAFallingShip() {
        Scramble game = gameOn(skyWith({{{206, 4}, Glyph::Tank}}));
        fly(game, 2802);
        QVERIFY(flyUntil(game, [&] { return game.fuel() > 0; }, Fire));
        QVERIFY(game.fuel() >= 263 && game.fuel() <= 264);
        fly(game, 40, Up);
        QCOMPARE(game.ship().y, 0);
    }

    void aTankFillsNoFurtherThanFull() {
        Scramble game = gameOn(skyWith({{{6, 4}, Glyph::Tank}}));
        QVERIFY(flyUntil(game, [&] { return game.score() == 150; }, Fire));
        QVERIFY(game.fuel() >= 1399 && game.fuel() <= 1400);
    }
};

SORTIE_TEST(ScrambleShipTest)
#include "scramble_ship_test.moc"
