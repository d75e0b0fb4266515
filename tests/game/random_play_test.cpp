#include "game/scramble/rules/scramble.h"
#include "game/scramble/scenery/screen.h"
#include "game/small_games/icon_shooter/icon_shooter.h"
#include "game/small_games/invaders/invaders.h"
#include "game/small_games/shoplifter/shoplifter.h"
#include "tests/game/setups.h"
#include "tests/support/test_players.h"
#include "tests/support/test_support.h"

#include <cmath>
#include <type_traits>

using namespace sortie;

namespace {

template <typename T>
bool inRange(T value, std::type_identity_t<T> low, std::type_identity_t<T> high) {
    return low <= value && value <= high;
}

void checkRules(const scramble::Scramble& game) {
    QVERIFY(inRange(game.fuel(), 0, scramble::fullFuel));
    QVERIFY(inRange(game.ship().offset, 0, game.course().rules.maxOffset));
    QVERIFY(game.bombs().size() <= scramble::maxBombs);
    QVERIFY(game.shots().size() < 10 && game.actors().size() < 200);
    QVERIFY(inRange(game.shipsLeft() + game.deaths(), 5, 6) || game.phase() == scramble::Phase::Crashed);
    QVERIFY(!game.status().over || game.shipsLeft() == 0);
    QVERIFY(game.phase() != scramble::Phase::Flying || inRange(game.ship().y, 0, shipMaxY));
}

void checkRules(const invaders::Invaders& game) {
    const invaders::Field& field = game.field();
    QVERIFY(inRange(field.ship.x, 0, 956) && field.ship.y == 522);
    QVERIFY(inRange(field.machineGunLeft, 0, 300));
    QVERIFY(field.bombs.size() <= 3 && field.powerUps.size() <= 1 && field.shots.size() <= 53);
    QVERIFY(game.score() % 50 == 0);
    for (const invaders::DriftingBomb& bomb : field.bombs) {
        QVERIFY(inRange(bomb.centre.x, 30, 994) && inRange(bomb.centre.y, 30, 546));
        QVERIFY(std::abs(bomb.velocity.x) <= 3 && std::abs(bomb.velocity.y) <= 3);
    }
    for (const invaders::Formation& formation : field.formations) {
        QVERIFY(!formation.survivors().empty());
        const BoxF box = formation.box();
        QVERIFY(box.x > -50 && box.right() < 1024 + 50);
        QVERIFY(box.bottom() <= 576 || game.ticksSinceLost());
    }
}

void checkRules(const shoplifter::Shoplifter& game) {
    const shoplifter::Visit& visit = game.visit();
    const Outcome outcome = game.status().outcome;
    QVERIFY(shoplifter::boyMayStand(visit.boy.at));
    QVERIFY(inRange(visit.guard.at.x, 0, 37) && inRange(visit.guard.at.y, 2, visit.boy.at.y - 3));
    QVERIFY(inRange(visit.halfSecondsLeft, 0, 600));
    QVERIFY(outcome.cleared || outcome.score == 10 * (136 - visit.goods.count()));
    QVERIFY(outcome.deaths == 0 ? visit.guard.at.y == 2 : visit.guard.at.x == visit.boy.at.x);
}

void checkRules(const icon_shooter::IconShooter& game) {
    const icon_shooter::Field& field = game.field();
    QVERIFY(inRange(field.player.x, 31, 769) && inRange(field.player.y, 25, 375));
    QVERIFY(field.shots.size() <= 10);
    QVERIFY(game.score() % 10 == 0);
    for (const auto& enemy : field.enemies) {
        if (!enemy)
            continue;
        const bool isHippo = enemy->kind == icon_shooter::Kind::Hippo;
        QVERIFY(inRange(enemy->hits, 0, 5) && !enemy->isGone());
        QVERIFY(std::abs(enemy->velocity.x) <= 4 && std::abs(enemy->velocity.y) <= (isHippo ? 22 : 4));
        QVERIFY(!enemy->box().holds(field.player) || game.ticksSinceLost());
    }
}

/// What holds for a tick of any game.
void checkProgress(const Status& before, const Status& after) {
    QCOMPARE(after.outcome.ticks, before.outcome.ticks + 1);
    QVERIFY(after.outcome.score >= before.outcome.score);
    QVERIFY(inRange(after.outcome.deaths - before.outcome.deaths, 0, 1));
    QVERIFY(after.outcome.cleared || !before.outcome.cleared);
    QVERIFY(!after.over || after.outcome.deaths > 0);
}

/// Plays game after game. SORTIE_RANDOM_TICKS makes the run longer.
template <typename State>
void playAndCheck(const GameInfo& info) {
    const int asked = qEnvironmentVariableIntValue("SORTIE_RANDOM_TICKS");
    int ticksLeft = asked > 0 ? asked : 20'000;
    for (std::uint32_t seed = 1; ticksLeft > 0; ++seed) {
        State game(test::setupFor(info, seed));
        test::RandomPlayer player(info, seed);
        for (; ticksLeft > 0 && !game.status().over; --ticksLeft) {
            const Status before = game.status();
            QCOMPARE(game.step(player.next()) >> info.sounds.size(), 0U);
            checkProgress(before, game.status());
            checkRules(game);
            if (QTest::currentTestFailed())
                QFAIL(qPrintable(QString("seed %1, tick %2").arg(seed).arg(before.outcome.ticks + 1)));
        }
        if (game.status().over) {
            Status expected = game.status();
            expected.outcome.ticks += 10;
            QCOMPARE(test::hold(game, Left | Up | Fire | Bomb, 10), 0U);
            QVERIFY(game.status() == expected);
        }
    }
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private slots:
    void scrambleKeepsItsRules() { playAndCheck<scramble::Scramble>(scramble::info()); }
    void invadersKeepsItsRules() { playAndCheck<invaders::Invaders>(invaders::info()); }
    void shoplifterKeepsItsRules() { playAndCheck<shoplifter::Shoplifter>(shoplifter::info()); }
    void iconShooterKeepsItsRules() { playAndCheck<icon_shooter::IconShooter>(icon_shooter::info()); }
};

SORTIE_TEST(RandomPlayTest)
#include "random_play_test.moc"
