#include "tests/game/scramble/rules/flying.h"

#include <map>

using namespace sortie;
using namespace sortie::scramble;
using namespace sortie::test;

class ScrambleCombatTest : public QObject {
    Q_OBJECT

private slots:
    void shotsBombsAndExplosionsFollowTheTutorial() {
        Box shot = muzzle({0, 100});
        Box bomb = shot;
        const auto rows = readNumbers("vectors/scramble-motion.csv");
        QCOMPARE(rows.size(), 31);
        for (const auto& row : rows) {
            const int tick = static_cast<int>(row[0]);
            QCOMPARE(QPointF(shot.x, shot.y), QPointF(row[1], row[2]));
            QCOMPARE(QPointF(bomb.x, bomb.y), QPointF(row[3], row[4]));
            QCOMPARE((Burst{{}, tick}).picture(), row[9]);
            shot = movedShot(shot);
            bomb = movedBomb(bomb, tick);
        }
    }

    void missilesAndFireballsFollowTheTutorial() {
        const auto rows = readNumbers("vectors/scramble-motion.csv");
        Scramble launching = gameOn(skyWith({{{10, 12}, Glyph::Missile}}, {.launch = true}));
        QVERIFY(flyUntil(launching, [&] { return launching.actors()[0].moving; }));
        Scramble burning = gameOn(skyWith({{{13, 9}, Glyph::Fireball}}));
        fly(burning, 2);
        for (int tick = 1; tick < rows.size(); ++tick, fly(launching, 1)) {
            fly(burning, 1);
            QVERIFY(std::abs(launching.actors()[0].box.x - rows[tick][5]) <= 0.5);
            QCOMPARE(launching.actors()[0].box.y, rows[tick][6]);
            QCOMPARE(burning.actors()[0].box.x - 364, rows[tick][7] - 360);
        }
    }

    void ufosFollowTheTutorial() {
        Level cave(60);
        for (int column = 0; column < cave.columns(); ++column)
            for (const int row : {0, 1, 13, 14, 15})
                cave.set({column, row}, Glyph::Ground);
        World world{std::make_shared<const Course>(std::make_shared<const Level>(cave)), Random()};
        Actor ufo{.kind = &kindOf(Glyph::Ufo), .box = {360, 250, 28, 15}, .age = 1, .moving = true, .rising = true};
        const auto rows = readNumbers("vectors/scramble-ufo.csv");
        QCOMPARE(rows.size(), 241);
        for (const auto& row : rows) {
            QCOMPARE(QPointF(ufo.box.x, ufo.box.y), QPointF(row[1], row[2]));
            ufo.kind->behave(ufo, world);
        }
    }

    void weaponsRepeatEvery12TicksWithTwoBombsInTheAir() {
        Scramble game = gameOn(skyWith({}));
        QList<int> shots;
        QList<int> bombs;
        for (int tick = 1; tick <= 40; ++tick) {
            const Sounds sounds = fly(game, 1, Fire | Bomb);
            if ((sounds & ShotSound) != 0)
                shots.append(tick);
            if ((sounds & BombSound) != 0)
                bombs.append(tick);
        }
        QCOMPARE(shots, (QList{1, 13, 25, 37}));
        QCOMPARE(bombs, (QList{1, 13}));
        QCOMPARE(game.shots().size(), 3);
    }

    void oneShotDestroysOneTarget() {
        const std::map<Glyph, int> points{{Glyph::Missile, 50}, {Glyph::Tank, 150}, {Glyph::Base, 800}};
        for (const auto& each : points) {
            Scramble game = gameOn(skyWith({{{8, 4}, each.first}, {{9, 4}, each.first}}));
            fly(game, 1, Fire);
            fly(game, 30);
            QCOMPARE(game.score(), each.second);
            QCOMPARE(countOf(game, each.first), 1);
        }
    }

    void aTargetWinsOverTerrainButRockShields() {
        Scramble together = gameOn(skyWith({{{8, 4}, Glyph::Ground}, {{8, 5}, Glyph::Mystery}}));
        fly(together, 3, Down);
        fly(together, 1, Fire);
        QCOMPARE(together.shots()[0].y, 153);
        fly(together, 30);
        QCOMPARE(countOf(together, Glyph::Mystery), 0);

        Scramble shielded = gameOn(skyWith({{{8, 4}, Glyph::Ground}, {{9, 4}, Glyph::Tank}}));
        fly(shielded, 50, Fire);
        QCOMPARE(shielded.score(), 0);
    }

    void aMysteryPaysAtOddsOfTwoToOneToOne() {
        std::map<int, int> counts;
        const auto course =
            std::make_shared<const Course>(std::make_shared<const Level>(skyWith({{{4, 4}, Glyph::Mystery}})));
        for (std::uint32_t seed = 0; seed < 2000; ++seed) {
            Scramble game(course, {.seed = seed});
            fly(game, 10, Fire);
            QCOMPARE(game.bursts()[0].points, game.score());
            ++counts[game.score()];
        }
        QCOMPARE(counts.size(), 3);
        QVERIFY(std::abs(counts[100] - 1000) < 80 && std::abs(counts[200] - 500) < 80 &&
                std::abs(counts[300] - 500) < 80);
    }

    void aMissileTakesOffWhenItsAimSaysSo() {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Scramble game = gameOn(skyWith({{{30, 12}, Glyph::Missile}}, {.launch = true}), seed);
            QVERIFY(flyUntil(game, [&] { return !game.actors().empty(); }));
            const int error = game.actors()[0].aimError;
            QVERIFY(std::abs(error) <= 120);
            const auto due = [&] { return 854 - (game.shipAt().x + 33.5 + error) <= 2 * (384 - 128) / 3.0; };
            while (!game.actors()[0].moving) {
                QVERIFY(!due());
                fly(game, 1);
            }
            QVERIFY(due());
        }
    }

    void missilesStayPutInCalmOrAboveTheShipAndBurstOnRock() {
        Scramble calm = gameOn(skyWith({{{20, 12}, Glyph::Missile}}));
        QCOMPARE(fly(calm, 400), 0);
        Scramble above = gameOn(skyWith({{{20, 2}, Glyph::Missile}}, {.launch = true}));
        QCOMPARE(fly(above, 400), 0);
        Scramble roofed = gameOn(skyWith({{{20, 12}, Glyph::Missile}, {{20, 10}, Glyph::Ground}}, {.launch = true}));
        QVERIFY(flyUntil(roofed, [&] { return !roofed.bursts().empty(); }));
        QCOMPARE(countOf(roofed, Glyph::Missile), 0);
    }

    void aFlyingMissileIsWorth80() {
        int hits = 0;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            Scramble game = gameOn(skyWith({{{10, 6}, Glyph::Missile}}, {.launch = true}), seed);
            fly(game, 150, Fire);
            QVERIFY(game.deaths() > 0 || game.score() == 20 || game.score() == 100);
            hits += int{game.score() == 100};
        }
        QVERIFY(hits > 0);
    }

    void shotsPassThroughFireballs() {
        Scramble game = gameOn(skyWith({{{14, 4}, Glyph::Fireball}}));
        QVERIFY(flyUntil(game, [&] { return game.deaths() == 1; }, Fire));
        QCOMPARE(game.score(), 0);
    }

    void wavesKeepTheirRhythm() {
        Scramble ufos = gameOn(skyWith({}, {.ufos = true}));
        for (const int alive : {0, 1, 2, 3, 4}) {
            fly(ufos, 63);
            QCOMPARE(countOf(ufos, Glyph::Ufo), alive);
            fly(ufos, 1);
            if (alive < 4)
                QCOMPARE(ufos.actors().back().box, (Box{ufos.camera() + 360, 250, 28, 15}));
        }
        Scramble fireballs = gameOn(skyWith({}, {.fireballs = true}));
        fly(fireballs, 71);
        QCOMPARE(countOf(fireballs, Glyph::Fireball), 0);
        fly(fireballs, 25);
        QCOMPARE(countOf(fireballs, Glyph::Fireball), 2);
    }

    void flyersNeverEnterRock() {
        Random random(5);
        Level level = skyWith({}, {.ufos = true, .fireballs = true}, 400);
        for (int rock = 0; rock < 900; ++rock)
            level.set({random.between(0, 399), random.between(5, 15)}, glyphTable()[random.between(0, 7)].glyph);
        Scramble game = gameOn(level);
        int seen = 0;
        for (int tick = 0; tick < 3000; ++tick, fly(game, 1, Up)) {
            for (const Actor& actor : game.actors()) {
                QVERIFY(!game.course().terrain.hits(actor.box));
                QVERIFY(actor.box.right() > game.camera() && actor.box.y >= 0 && actor.box.bottom() <= 500);
                ++seen;
            }
        }
        QVERIFY(seen > 3000);
    }
};

SORTIE_TEST(ScrambleCombatTest)
#include "scramble_combat_test.moc"
