#include "tests/game/scramble/rules/flying.h"

using namespace sortie;
using namespace sortie::scramble;
using namespace sortie::test;

class WideRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theShipMovesFreely() {
        Scramble game = gameOn(wideWith({}));
        for (const auto& [buttons, ticks, offset] : std::initializer_list<std::array<int, 3>>{{Right, 10, 40},
                                                                                              {0, 30, 40},
                                                                                              {Left | Right, 30, 40},
                                                                                              {Left, 5, 30},
                                                                                              {Right, 200, 320},
                                                                                              {Left, 200, 0}}) {
            fly(game, ticks, buttons);
            QCOMPARE(game.ship().offset, offset);
        }
        QCOMPARE(game.shipAt().x, 2 * game.tick());
        QCOMPARE(game.shipBox(), Box({game.shipAt().x + 27, 134, 34, 12}));
    }

    void inClassicTheNewCellsAreSkyAndLeftDoesNothing() {
        Level level = skyWith({});
        int column = 8;
        for (const Kind& kind : placedKinds())
            if (kind.edition == Edition::Wide)
                level.set({column++, 4}, kind.glyph);
        QCOMPARE(column, 17);
        Scramble game = gameOn(level);
        Scramble empty = gameOn(skyWith({}));
        QCOMPARE(fly(game, 600, Left | Right | Fire), fly(empty, 600, Right | Fire));
        QVERIFY(game.status() == empty.status());
    }

    void eachEnemyHitsAShipThatHoldsItsCourse_data() {
        QTest::addColumn<Cell>("cell");
        QTest::addColumn<Glyph>("glyph");
        QTest::newRow("turret") << Cell{40, 14} << Glyph::Turret;
        QTest::newRow("hanging turret") << Cell{40, 0} << Glyph::Turret;
        QTest::newRow("mine") << Cell{40, 0} << Glyph::Mine;
        QTest::newRow("gate") << Cell{31, 14} << Glyph::Gate;
        QTest::newRow("hanging gate") << Cell{31, 0} << Glyph::Gate;
        QTest::newRow("squadron") << Cell{43, 3} << Glyph::Squadron;
        QTest::newRow("chaser") << Cell{40, 5} << Glyph::Chaser;
        QTest::newRow("flagship") << Cell{40, 8} << Glyph::Flagship;
    }
    void eachEnemyHitsAShipThatHoldsItsCourse() {
        QFETCH(const Cell, cell);
        QFETCH(const Glyph, glyph);
        Scramble game = gameOn(wideWith({{cell, glyph}}));
        QVERIFY((fly(game, 700) & CrashSound) != 0);
    }

    void theRateOfWavesCountsOnlyUnderTheWideRules() {
        const auto fireballsIn = [](bool wide, int rate) {
            Level level = wideWith({}, {.fireballs = true, .rate = rate});
            level.settings.wide = wide;
            Scramble game = gameOn(level);
            fly(game, 96);
            return countOf(game, Glyph::Fireball);
        };
        QCOMPARE(fireballsIn(true, 25), 1);
        QCOMPARE(fireballsIn(true, 100), 2);
        QCOMPARE(fireballsIn(true, 400), 6);
        QCOMPARE(fireballsIn(false, 400), 2);
    }

    void rockStopsBullets() {
        Level level = wideWith({{{40, 14}, Glyph::Turret}});
        for (int column = 0; column < 60; ++column)
            level.set({column, 8}, Glyph::Ground);
        Scramble game = gameOn(level);
        QCOMPARE(fly(game, 700) & (EnemyShotSound | CrashSound), EnemyShotSound);
    }

    void aBeamEndsAtRockAndWithItsEmitter() {
        Scramble roofed = gameOn(wideWith({{{31, 14}, Glyph::Gate}, {{31, 8}, Glyph::Ground}}));
        QCOMPARE(roofed.actors()[0].beam().y, 9 * cellHeight);
        QCOMPARE(fly(roofed, 700) & (GateSound | CrashSound), GateSound);
        Scramble shot = gameOn(wideWith({{{31, 4}, Glyph::Gate}, {{31, 5}, Glyph::Ground}}));
        QCOMPARE(fly(shot, 700, Fire) & (HitSound | GateSound | CrashSound), HitSound);
    }

    void aBlastSetsOffWhatIsCloseButSparesTanksAndBases() {
        Scramble game = gameOn(wideWith({{{24, 4}, Glyph::Mine},
                                         {{25, 2}, Glyph::Mine},
                                         {{27, 1}, Glyph::Missile},
                                         {{24, 5}, Glyph::Tank},
                                         {{25, 5}, Glyph::Base},
                                         {{31, 1}, Glyph::Missile}}));
        fly(game, 1, Fire);
        fly(game, 110);
        QCOMPARE(game.tally().targetsHit, 3);
        QCOMPARE(countOf(game, Glyph::Tank) + countOf(game, Glyph::Base) + countOf(game, Glyph::Missile), 3);
    }

    void allFiveOfASquadronGiveABonus() {
        // In a tunnel one row high they cannot weave out of the line of fire.
        Level level = wideWith({{{30, 4}, Glyph::Squadron}});
        for (int column = 4; column < 40; ++column)
            for (const int row : {3, 5})
                level.set({column, row}, Glyph::Ground);
        Scramble game = gameOn(level);
        QCOMPARE(countOf(game, Glyph::Squadron), 5);
        QVERIFY(flyUntil(game, [&] { return countOf(game, Glyph::Squadron) == 0; }, Fire));
        QCOMPARE(game.score() - game.tick() / 64 * 10, 60 + 60 + 2 * (60 + 60 + 60 + squadronBonus));
    }

    void aChaserTakesSeveralHits() {
        Scramble game = gameOn(wideWith({{{30, 4}, Glyph::Chaser}}));
        int dents = 0;
        while (countOf(game, Glyph::Chaser) > 0)
            dents += (fly(game, 1, Fire) & DentSound) != 0 ? 1 : 0;
        QCOMPARE(dents, kindOf(Glyph::Chaser).hits - 1);
        QCOMPARE(game.tally().targetsHit, 1);
    }

    void aShieldTakesOneHitButNotFromRock() {
        Scramble game = gameOn(wideWith({{{8, 4}, Glyph::Shield}, {{20, 4}, Glyph::Tank}, {{40, 4}, Glyph::Tank}}));
        QCOMPARE(fly(game, 400), ShieldUpSound | ShieldLostSound);
        QVERIFY(!game.hasShield());
        QCOMPARE(fly(game, 150), CrashSound);
        Scramble rock = gameOn(wideWith({{{8, 4}, Glyph::Shield}, {{20, 4}, Glyph::Ground}}));
        QCOMPARE(fly(rock, 300), ShieldUpSound | CrashSound);
    }

    void rapidFireLastsSomeSeconds() {
        Scramble game = gameOn(wideWith({{{8, 4}, Glyph::RapidFire}}));
        const auto shotsIn = [&](int ticks) {
            int shots = 0;
            while (ticks-- > 0)
                shots += (fly(game, 1, Fire) & ShotSound) != 0 ? 1 : 0;
            return shots;
        };
        QVERIFY(flyUntil(game, [&] { return game.rapidTicks() > 0; }));
        QCOMPARE(shotsIn(60), 12);
        fly(game, rapidFireTicks);
        QCOMPARE(shotsIn(60), 5);
    }

    void aLifeStartsAtTheLastCheckpointInOpenAir() {
        Scramble game = gameOn(wideWith({{{10, 8}, Glyph::Checkpoint},
                                         {{20, 9}, Glyph::Checkpoint},
                                         {{30, 10}, Glyph::Checkpoint},
                                         {{31, 10}, Glyph::Ground},
                                         {{40, 4}, Glyph::Ground}}));
        QVERIFY(flyUntil(game, [&] { return game.deaths() == 1 && game.phase() == Phase::Flying; }));
        QCOMPARE(game.shipAt(), cornerOf({20, 9}));
        QCOMPARE(game.stage(), 1);
    }

    void aMissedBaseSendsTheShipToAMarkerNotACheckpoint() {
        Scramble game = gameOn(wideWith({{{10, 8}, Glyph::Checkpoint}, {{20, 14}, Glyph::Base}}, {}, 30));
        QVERIFY(flyUntil(game, [&] { return game.timesSentBack() == 1; }));
        QCOMPARE(game.shipAt(), cornerOf({0, 4}));
    }

    void aChainMultipliesAndRunsDown() {
        Level level = wideWith({});
        for (int column = 20; column < 27; ++column)
            level.set({column, 4}, Glyph::Missile);
        Scramble game = gameOn(level);
        QVERIFY(flyUntil(game, [&] { return game.actors().empty(); }, Fire));
        QCOMPARE(game.score() - game.tick() / 64 * 10, 50 * (1 + 1 + 2 + 2 + 2 + 3 + 3));
        fly(game, wideRules.chainTicks - 1);
        QCOMPARE(game.chain().multiplier(), 3);
        fly(game, 1);
        QCOMPARE(game.chain().multiplier(), 1);
        QCOMPARE(game.tally().bestChain, 7);
    }

    void clearingEndsTheGameWithATally() {
        Scramble game = gameOn(wideWith({{{3, 14}, Glyph::Missile}, {{50, 4}, Glyph::Base}}));
        QVERIFY(flyUntil(game, [&] { return game.phase() == Phase::Cleared; }, Fire));
        QCOMPARE(game.tally().hitPercent(), 50);
        QCOMPARE(game.tally().medal(), Medal::Silver);
        const int score = game.tick() / 64 * 10 + 800 + 50 * 50 + 100 + 20 * fuelPercent(game.fuel()) + 5 * 1000;
        QCOMPARE(game.score(), score);
        QVERIFY(!game.status().over);
        QCOMPARE(fly(game, 1000, Fire), ClearedSound | TallySound | MedalSound);
        QVERIFY(game.status().over && game.status().won);
        QCOMPARE(game.score(), score);
        QCOMPARE(game.lap(), 1);
    }

    void medalsGoByTargetsHitAndShipsLost() {
        const auto medalFor = [](int hit, int lost) {
            return Tally{.targetsHit = hit, .targetsMet = 100, .shipsLost = lost}.medal();
        };
        QCOMPARE(medalFor(goldTerms.hitPercent, 0), Medal::Gold);
        QCOMPARE(medalFor(goldTerms.hitPercent - 1, 0), Medal::Silver);
        QCOMPARE(medalFor(100, 1), Medal::Silver);
        QCOMPARE(medalFor(100, silverTerms.shipsLost + 1), Medal::Bronze);
        QCOMPARE(medalFor(silverTerms.hitPercent - 1, 0), Medal::Bronze);
    }
};

SORTIE_TEST(WideRulesTest)
#include "wide_rules_test.moc"
