#include "game/small_games/invaders/invaders.h"
#include "tests/support/test_players.h"
#include "tests/support/test_support.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

using namespace sortie;
using namespace sortie::invaders;
using test::hold;

namespace {

/// Below the field, where nothing reaches the ship.
Field withShipOutOfReach() {
    Field field;
    field.ship.y = 10'000;
    return field;
}

Formation movedFormation(int columns, int rows, int ticks) {
    Formation formation(columns, rows);
    for (int tick = 0; tick < ticks; ++tick)
        formation.move();
    return formation;
}

} // namespace

class InvadersTest : public QObject {
    Q_OBJECT

private slots:
    void aFormationFollowsTheLessonsPath() {
        Formation formation(10, 2);
        const auto path = test::readNumbers("vectors/invader-formation.csv");
        QCOMPARE(path.size(), 1201);
        for (const QList<double>& row : path) {
            QVERIFY2(std::abs(formation.box().x - row[1]) < 0.001, qPrintable(QString("tick %1").arg(row[0])));
            QCOMPARE(formation.box().y, row[2]);
            const BoxF last = formation.invader({9, 1});
            QCOMPARE(last, (BoxF{formation.box().x + 360, row[2] + 40, 31, 39}));
            formation.move();
        }
    }

    void aFormationShrinksToItsSurvivors() {
        Formation formation(5, 2);
        for (const Cell place : {Cell{0, 0}, {0, 1}, {4, 0}, {4, 1}, {2, 0}, {2, 1}, {1, 0}, {3, 0}})
            formation.remove(place);
        QCOMPARE(formation.box(), (BoxF{40, 40, 120, 40}));
        for (int tick = 0; tick < 288; ++tick)
            formation.move();
        QCOMPARE(formation.box(), (BoxF{904, 40, 120, 40}));
        formation.move();
        QCOMPARE(formation.box().y, 70);
    }

    void aFormationNeverTurnsTwiceAtOneWall() {
        for (int columns = 1; columns <= 14; ++columns) {
            Formation formation(columns, 1);
            bool droppedLast = false;
            while (formation.box().y < fieldHeight) {
                const double y = formation.box().y;
                formation.move();
                QVERIFY(!droppedLast || formation.box().y == y);
                droppedLast = formation.box().y != y;
            }
        }
    }

    void formationsComeInEverySizeAndEverSooner() {
        std::set<std::pair<double, double>> sizes;
        int shortestWait = 1000;
        for (std::uint32_t seed = 1; seed <= 1000; ++seed) {
            const BoxF first = Invaders({seed}).field().formations.at(0).box();
            QCOMPARE((PointF{first.x, first.y}), PointF{});
            sizes.insert({first.width / 40, first.height / 40});
            if (seed > 30)
                continue;
            Invaders game({seed}, withShipOutOfReach());
            for (int buffer = 500, sent = 0; !game.ticksSinceLost(); buffer = std::max(buffer - 100, 0)) {
                while ((game.step({}) & FormationSound) == 0 && !game.ticksSinceLost()) {
                }
                const int wait = game.tick() - std::exchange(sent, game.tick());
                if (game.ticksSinceLost())
                    break;
                QVERIFY(wait >= buffer && wait < buffer + 500);
                shortestWait = std::min(shortestWait, wait);
            }
        }
        QCOMPARE(sizes.size(), 50U);
        QCOMPARE(*sizes.begin(), std::pair(5.0, 2.0));
        QCOMPARE(*sizes.rbegin(), std::pair(14.0, 6.0));
        QCOMPARE(shortestWait, 60);
    }

    void theShipMovesAndStopsAtTheWalls() {
        Invaders game({}, {});
        QCOMPARE(game.status().player, (PointF{478, 522}));
        hold(game, Right, 10);
        QCOMPARE(game.status().player.x, 548);
        QCOMPARE(game.field().lean, 1);
        hold(game, Right, 70);
        QCOMPARE(game.status().player.x, 956);
        hold(game, Left, 140);
        QCOMPARE(game.status().player.x, 0);
    }

    void eachPressFiresOneShot() {
        Invaders game({}, {});
        QCOMPARE(hold(game, Fire), ShotSound);
        QCOMPARE(game.field().shots, (std::vector<PointF>{{512, 522}}));
        hold(game, Fire, 20);
        QCOMPARE(game.field().shots, (std::vector<PointF>{{512, 322}}));
        hold(game, 0);
        hold(game, Fire);
        QCOMPARE(game.field().shots.size(), 2U);
        hold(game, 0, 53);
        QVERIFY(game.field().shots.empty());
    }

    void aShotKillsOneInvaderAndAnEmptyFormationGoes() {
        Invaders game({}, {.formations = {Formation(1, 2)}, .shots = {{18, 50}}});
        QCOMPARE(hold(game, 0), KillSound);
        QCOMPARE(game.score(), 100);
        QCOMPARE(game.field().formations.at(0).survivors(), (std::vector<Cell>{{0, 0}}));
        QVERIFY(game.field().shots.empty());

        Invaders last({}, {.formations = {Formation(1, 1)}, .shots = {{18, 30}, {18, 31}}});
        hold(last, 0);
        QCOMPARE(last.score(), 100);
        QVERIFY(last.field().formations.empty());
    }

    void aKillShowsItsPointsAndFifteenParticles() {
        Invaders game({}, {.formations = {Formation(1, 1)}, .shots = {{18, 30}}});
        hold(game, 0, 5);
        Picture full;
        Picture reduced{.reducedEffects = true};
        drawScene(game, full);
        drawScene(game, reduced);
        QCOMPARE(full.shapes.size() - reduced.shapes.size(), 15U);
        QVERIFY(std::ranges::any_of(reduced.shapes, [](const Shape& shape) {
            return std::holds_alternative<Sprite>(shape) && std::get<Sprite>(shape).name == "invaders/points-100";
        }));
    }

    void eachFormationFiresEveryHundredTicks() {
        Invaders game({}, {.formations = {Formation(1, 1), Formation(5, 2)}});
        QCOMPARE(hold(game, 0, 99), 0U);
        QCOMPARE(hold(game, 0), EnemyShotSound);
        QCOMPARE(game.field().enemyShots.size(), 2U);
        QCOMPARE(game.field().enemyShots[0], (BoxF{314, 39, 3, 10}));
        hold(game, 0, 99);
        QCOMPARE(game.field().enemyShots[0].y, 534);
        QCOMPARE(hold(game, 0), EnemyShotSound);
    }

    void bombsAndPowerUpsKeepTheirOwnRhythms() {
        Invaders game({}, withShipOutOfReach());
        while (game.tick() < 1100) {
            game.step({});
            QCOMPARE(static_cast<int>(game.field().bombs.size()), std::min(game.tick() / 200, 3));
            const int crossing = game.tick() % 500;
            QCOMPARE(game.field().powerUps.size(), game.tick() >= 500 && crossing < 211 ? 1U : 0U);
            for (const PointF powerUp : game.field().powerUps) {
                QCOMPARE(powerUp.x, crossing * 5 - 15);
                QVERIFY(powerUp.y >= 15 && powerUp.y <= 315);
            }
        }
    }

    void aBombBouncesAndSparesTheShip() {
        Invaders game({}, {.bombs = {{{512, 540}, {0, 3}}, {{36, 100}, {-3, 0}}}});
        hold(game, 0, 4);
        QCOMPARE(game.field().bombs[0].centre.y, 540);
        QCOMPARE(game.field().bombs[1].centre.x, 36);
        QCOMPARE(game.field().bombs[1].velocity.x, 3);
        QCOMPARE(game.status().outcome.deaths, 0);
    }

    void aBlastGrowsForFifteenTicksAndKillsWhatItTouches() {
        // Its top ends at y 35, so it grazes only the invaders nearly straight above it.
        Invaders game({}, {.formations = {Formation(14, 1)}, .shots = {{303, 205}}, .bombs = {{{303, 195}}}});
        QCOMPARE(hold(game, 0), BlastSound);
        QVERIFY(game.field().bombs.empty() && game.field().shots.empty());
        hold(game, 0, 14);
        QCOMPARE(game.score(), 0);
        hold(game, 0);
        QCOMPARE(game.field().blasts.at(0).radius(), 160);
        QCOMPARE(game.score(), 3 * 50);
        hold(game, 0, 40);
        QCOMPARE(game.score(), 3 * 50);
    }

    void aPowerUpGivesThreeHundredTicksOfMachineGun() {
        for (const int timeLeft : {0, 120}) {
            Invaders game({}, {.machineGunLeft = timeLeft, .shots = {{105, 110}}, .powerUps = {{100, 100}}});
            QCOMPARE(hold(game, 0), PowerUpSound);
            int shots = 0;
            for (int tick = 0; tick < 400; ++tick)
                shots += (hold(game, Fire) & ShotSound) != 0 ? 1 : 0;
            QCOMPARE(shots, 150);
        }
    }

    void anEnemyShotEndsTheGame() {
        Invaders game({}, {.enemyShots = {{500, 502, 3, 10}}});
        hold(game, 0, 2);
        QCOMPARE(game.status().outcome.deaths, 0);
        QCOMPARE(hold(game, 0), GameOverSound);
        QCOMPARE(game.status().outcome.deaths, 1);
        QCOMPARE(hold(game, Left | Fire, endingTicks - 1), 0U);
        QVERIFY(!game.status().over);
        hold(game, 0);
        QVERIFY(game.status().over);
        QCOMPARE(game.status().player.x, 478);
    }

    void anInvaderEndsTheGameAtTheShipOrTheBottom() {
        Invaders rammed({}, {.ship = {40, 0, 68, 34}, .formations = {Formation(1, 1)}});
        hold(rammed, 0, 3);
        QCOMPARE(rammed.status().outcome.deaths, 0);
        hold(rammed, 0);
        QCOMPARE(rammed.status().outcome.deaths, 1);

        // The lowest row ends at y 549 after the first drop, and at 579 after the second.
        Field field = withShipOutOfReach();
        field.formations = {movedFormation(10, 13, 388)};
        Invaders landed({}, field);
        hold(landed, 0);
        QCOMPARE(landed.status().outcome.deaths, 0);
        hold(landed, 0);
        QCOMPARE(landed.status().outcome.deaths, 1);
    }
};

SORTIE_TEST(InvadersTest)
#include "invaders_test.moc"
