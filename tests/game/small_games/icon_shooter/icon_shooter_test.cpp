#include "game/small_games/icon_shooter/icon_shooter.h"
#include "game/small_games/icon_shooter/logarithm.h"
#include "tests/support/test_players.h"
#include "tests/support/test_support.h"

#include <algorithm>
#include <cmath>
#include <set>

using namespace sortie;
using namespace sortie::icon_shooter;
using test::hold;

namespace {

/// The tick of each spawn by the rule as written, with the library's logarithm.
std::vector<int> spawnTicks(int lastTick) {
    std::vector<int> ticks;
    double sum = 0;
    for (int level = 1; level <= lastTick; ++level) {
        sum += 5 * std::log(level);
        if (sum > 1000) {
            sum = 0;
            ticks.push_back(level);
        }
    }
    return ticks;
}

/// Keeps a slot taken for thousands of ticks, as it is too far off to arrive.
constexpr Enemy distantDice{.kind = Kind::Dice, .centre = {1e6, 0}, .age = 1};

} // namespace

class IconShooterTest : public QObject {
    Q_OBJECT

private slots:
    void theLogarithmAgreesWithTheLibrary() {
        QCOMPARE(naturalLogarithm(1), 0.0);
        for (int value = 2; value < 10'000'000; value += 1 + value / 100)
            QVERIFY(std::abs(naturalLogarithm(value) - std::log(value)) < 1e-14);
    }

    void enemiesComeEverSooner() {
        IconShooter game({});
        std::vector<int> entered;
        while (game.tick() < 230) {
            game.step({});
            for (const auto& enemy : game.field().enemies)
                if (enemy && enemy->age == 1)
                    entered.push_back(game.tick());
        }
        QCOMPARE(entered.at(0), 63);
        QCOMPARE(entered, spawnTicks(230));
    }

    void theRhythmGoesOnWhileEverySlotIsTaken() {
        // Only the hippos' slots are free, and no hippo jumps as high as the dragon.
        Field field{.player = {31, 25}};
        for (std::size_t slot = 0; slot < field.enemies.size(); ++slot)
            if (slot % 5 != 1)
                field.enemies[slot] = distantDice;
        IconShooter game({}, field);
        constexpr int fiveMinutes = 5 * 60 * 60;
        const std::vector<int> due = spawnTicks(fiveMinutes);
        QCOMPARE(due.back() - due[due.size() - 2], 21);
        while (game.tick() < fiveMinutes) {
            const bool hasRoom = std::ranges::any_of(game.field().enemies, [](const auto& slot) { return !slot; });
            game.step({});
            const bool entered =
                std::ranges::any_of(game.field().enemies, [](const auto& slot) { return slot && slot->age == 1; });
            QCOMPARE(entered, hasRoom && std::ranges::binary_search(due, game.tick()));
        }
    }

    void theFirstFreeSlotDecidesTheKind() {
        const std::array kinds{Kind::Bird, Kind::Hippo, Kind::Dice, Kind::Bird, Kind::Bird};
        for (std::size_t free = 0; free < 20; ++free) {
            Field field;
            std::fill_n(field.enemies.begin(), free, distantDice);
            IconShooter game({}, field);
            hold(game, 0, 63);
            const Enemy enemy = game.field().enemies[free].value();
            QCOMPARE(enemy.kind, kinds[free % 5]);
            QVERIFY(enemy.box().x >= 796 && enemy.box().x < 800);
        }
    }

    void theDragonFollowsMouseFingerAndKeysInsideTheField() {
        IconShooter game({});
        QCOMPARE(game.status().player, (PointF{100, 200}));
        hold(game, Right | Up, 2);
        QCOMPARE(game.status().player, (PointF{116, 184}));
        game.step({0, Pointing::At, {300, 50}});
        QCOMPARE(game.status().player, (PointF{300, 50}));
        game.step({0, Pointing::By, {-20, 5}});
        hold(game, 0, 3);
        QCOMPARE(game.status().player, (PointF{280, 55}));
        game.step({0, Pointing::At, {-500, 9000}});
        QCOMPARE(game.status().player, (PointF{31, 375}));
        game.step({0, Pointing::By, {9000, -9000}});
        QCOMPARE(game.status().player, (PointF{769, 25}));
    }

    void fireRepeatsEverySixTicksUpToTenShots() {
        IconShooter game({});
        for (int tick = 0; tick < 62; ++tick)
            QCOMPARE(hold(game, Fire), tick % 6 == 0 && tick < 60 ? Sounds{ShotSound} : 0U);
        QCOMPARE(game.field().shots.size(), 10U);
        QCOMPARE(game.field().shots[0], BoxF::around(710, 200, 26, 30));
    }

    void everyPressFires() {
        IconShooter game({});
        for (int press = 0; press < 3; ++press) {
            QCOMPARE(hold(game, Fire), ShotSound);
            QCOMPARE(hold(game, 0), 0U);
        }
    }

    void anEnemyTakesSixHitsAndOneATick() {
        Field field;
        field.enemies[1] = Enemy{.kind = Kind::Hippo, .centre = {500, 350}, .velocity = {-4, 0}};
        field.shots.assign(7, BoxF::around(440, 320, 26, 30));
        IconShooter game({}, field);
        for (int hits = 1; hits < 6; ++hits) {
            QCOMPARE(hold(game, 0), HitSound);
            QCOMPARE(game.field().enemies[1]->hits, hits);
            QVERIFY(game.field().enemies[1]->flashLeft > 0);
        }
        QCOMPARE(hold(game, 0), KillSound);
        QVERIFY(!game.field().enemies[1]);
        QCOMPARE(game.field().shots.size(), 1U);
        QCOMPARE(game.score(), 10);
    }

    void aBirdSwoopsAtThePlayersHeight() {
        Random random;
        Enemy bird{.centre = {700, 100}, .velocity = {-4, 0}};
        bird.move({100, 300}, random);
        QCOMPARE(bird.centre.x, 696);
        QCOMPARE(bird.centre.y, 100.04);
        QCOMPARE(bird.tilt(), 20.4);
        bird.velocity.y = 3.99;
        bird.move({100, 300}, random);
        QCOMPARE(bird.velocity.y, 4);
        for (const PointF outside : {PointF{-26, 200}, {400, -26}, {400, 426}})
            QVERIFY(Enemy{.centre = outside}.isGone());
        QVERIFY(!(Enemy{.centre = {-24, 424}}.isGone()));
    }

    void aHippoJumpsNowAndThenAndLandsOnTheFloor() {
        Random random;
        Enemy hippo = Enemy::entering(Kind::Hippo, random);
        QCOMPARE(hippo.box(), (BoxF{800, 300, 125, 100}));
        int jumps = 0;
        double highest = 350;
        for (int onFloor = 0; onFloor < 100'000; onFloor += hippo.centre.y == 350 ? 1 : 0) {
            const double y = hippo.centre.y;
            hippo.move({}, random);
            QVERIFY(hippo.centre.y <= 350);
            QCOMPARE(hippo.tilt(), hippo.centre.y == 350 ? 0 : hippo.centre.y < y ? -10 : 10);
            jumps += hippo.velocity.y == -22 ? 1 : 0;
            highest = std::min(highest, hippo.centre.y);
        }
        QVERIFY(jumps > 900 && jumps < 1100);
        QCOMPARE(highest, 350 - 22 * 23 / 2);
        QVERIFY(hippo.isGone());
    }

    void aDiceChasesSpinsAndNeverLeaves() {
        Random random;
        Enemy dice = Enemy::entering(Kind::Dice, random);
        QCOMPARE(dice.velocity, PointF{});
        dice.move({328, dice.centre.y + 100}, random);
        QCOMPARE(dice.velocity.x, -0.5);
        QCOMPARE(dice.velocity.y, 0.1);
        while (dice.age < 1260) {
            dice.move({-500, 900}, random);
            QVERIFY(std::abs(dice.velocity.x) <= 4 && std::abs(dice.velocity.y) <= 4 && !dice.isGone());
        }
        QCOMPARE(dice.tilt(), 180);
    }

    void onlyTheDragonsCentreCanBeHit() {
        Field field;
        field.enemies[0] = Enemy{.centre = {134, 200}, .velocity = {-4, 0}};
        IconShooter game({}, field);
        QCOMPARE(hold(game, 0, 2), 0U);
        QCOMPARE(hold(game, 0), GameOverSound);
        QCOMPARE(game.status().outcome.deaths, 1);
        QCOMPARE(hold(game, Fire | Up, endingTicks - 1), 0U);
        QVERIFY(!game.status().over);
        hold(game, 0);
        QVERIFY(game.status().over);
    }

    void buildingsEnterApartEachAtItsOwnSpeed() {
        Skyline skyline(3);
        std::set<std::string_view> seen;
        int lastEntry = -30;
        int shortestGap = 1000;
        for (int tick = 0; tick < 6000; ++tick) {
            const auto before = skyline.buildings();
            skyline.step();
            for (std::size_t index = 0; index < before.size(); ++index) {
                const Building& building = skyline.buildings()[index];
                QVERIFY(building.speed >= 2 && building.speed <= 6 && building.speed == before[index].speed);
                QVERIFY(building.box.height >= 120 && building.box.height <= 350 && building.box.bottom() == 400);
                if (building.box.x != fieldWidth)
                    continue;
                QVERIFY(before[index].box.right() <= building.speed);
                shortestGap = std::min(shortestGap, tick - lastEntry);
                lastEntry = tick;
                seen.insert(building.sprite);
            }
        }
        QCOMPARE(seen.size(), 8U);
        QCOMPARE(shortestGap, 30);
    }
};

SORTIE_TEST(IconShooterTest)
#include "icon_shooter_test.moc"
