#include "game/files/replay_file.h"
#include "game/small_games/shoplifter/shoplifter.h"
#include "tests/support/test_players.h"
#include "tests/support/test_support.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

using namespace sortie;
using namespace sortie::shoplifter;
using test::hold;

namespace {

using Pairs = std::set<std::pair<int, int>>;

Pairs tutorialPairs(const char* key) {
    QFile file(test::dataPath("vectors/store.json"));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read the store's vectors");
    Pairs pairs;
    for (const auto pair : QJsonDocument::fromJson(file.readAll())[key].toArray())
        pairs.insert({pair[0].toInt(), pair[1].toInt()});
    return pairs;
}

/// Tries a margin outside the store too.
Pairs cellsWhere(bool (*holds)(Point)) {
    Pairs pairs;
    for (int x = -10; x < 50; ++x)
        for (int y = -10; y < 50; ++y)
            if (holds({x, y}))
                pairs.insert({x, y});
    return pairs;
}

/// Each phase that a replay goes through, in order.
std::vector<Phase> playOut(const Replay& replay, Shoplifter& game) {
    std::vector phases{game.phase()};
    InputTape tape(replay.inputs);
    while (const auto input = tape.next()) {
        game.step(*input);
        if (game.phase() != phases.back())
            phases.push_back(game.phase());
    }
    return phases;
}

bool shows(const Shoplifter& game, std::string_view sprite) {
    Picture picture{.reducedEffects = true};
    drawScene(game, picture);
    return std::ranges::any_of(picture.shapes, [&](const Shape& shape) {
        return std::holds_alternative<Sprite>(shape) && std::get<Sprite>(shape).name == sprite;
    });
}

/// The guard's first step, either way, leaves him in line with the boy.
Visit aboutToBeSeen(int boyY) {
    return {.boy = {{19, boyY}}, .guard = {{18, 2}}};
}

} // namespace

class ShoplifterTest : public QObject {
    Q_OBJECT

private slots:
    void theStoreIsTheTutorials() {
        QCOMPARE(Goods().count(), 136);
        QCOMPARE(cellsWhere([](Point cell) { return Goods().has(cell); }), tutorialPairs("goods"));
        QCOMPARE(cellsWhere(boyMayStand), tutorialPairs("standing"));
        Pairs seen;
        for (const auto& place : tutorialPairs("standing"))
            for (int guardX = 0; guardX <= 37; ++guardX)
                if (guardSees(guardX, place.first))
                    seen.insert({place.first, guardX});
        Pairs expected = tutorialPairs("seen_boy_x_guard_x");
        // The boy cannot stand at x 36.
        std::erase_if(expected, [](const auto& pair) { return pair.first == 36; });
        QCOMPARE(seen, expected);
    }

    void theBoyTakesOneStepForEachPress() {
        Shoplifter game({});
        QCOMPARE(game.status().player, (PointF{14, 12}));
        hold(game, Right, 10);
        QCOMPARE(game.status().player, (PointF{15, 12}));
        QCOMPARE(hold(game, Right | Up), 0U);
        hold(game, Left);
        QCOMPARE(game.status().player, (PointF{14, 12}));
    }

    void aBlockedStepTakesAGoodOnce() {
        Shoplifter game({}, {.boy = {{10, 7}}});
        QCOMPARE(hold(game, Left), TakeSound);
        QCOMPARE(game.score(), 10);
        QVERIFY(!game.visit().goods.has({9, 8}));
        hold(game, 0, 5);
        QVERIFY(shows(game, "shoplifter/boy-reaching-left"));
        hold(game, 0);
        QVERIFY(!shows(game, "shoplifter/boy-reaching-left"));
        QCOMPARE(hold(game, Left), 0U);

        QCOMPARE(hold(game, Right), StepSound);
        hold(game, 0);
        QCOMPARE(hold(game, Right), TakeSound);
        QVERIFY(!game.visit().goods.has({14, 8}));
        QCOMPARE(game.visit().goods.count(), 134);
    }

    void theGuardStepsEveryHalfSecondBetweenTheWalls() {
        std::set<int> places;
        std::set<int> runs;
        for (std::uint32_t seed = 1; seed <= 5; ++seed) {
            Shoplifter game({seed});
            QCOMPARE(game.visit().guard.at, (Point{20, 2}));
            for (int step = 1; step < 600; ++step) {
                const Guard before = game.visit().guard;
                QCOMPARE(hold(game, 0, 29), 0U);
                QCOMPARE(hold(game, 0), GuardStepSound);
                const Guard& guard = game.visit().guard;
                QCOMPARE(std::abs(guard.facing), 1);
                QCOMPARE(guard.at, (Point{before.at.x + guard.facing, 2}));
                QCOMPARE(game.visit().secondsLeft(), static_cast<int>(300 - step * 0.5));
                places.insert(guard.at.x);
                if (before.stepsLeftInRun == 0)
                    runs.insert(guard.stepsLeftInRun + 1);
                else
                    QVERIFY(guard.facing == before.facing || before.at.x == 0 || before.at.x == 37);
            }
        }
        QCOMPARE(std::pair(*places.begin(), *places.rbegin()), std::pair(0, 37));
        QCOMPARE(runs, (std::set{1, 2, 3, 4, 5}));
    }

    void whenTimeIsUpTheBoyIsSeen() {
        Shoplifter game({});
        hold(game, 0, 300 * 60 - 1);
        QCOMPARE(game.status().outcome.deaths, 0);
        QVERIFY(hold(game, 0) & SeenSound);
        QCOMPARE(game.status().outcome.deaths, 1);
        QCOMPARE(game.status().player, (PointF{18, 16}));
    }

    void theGuardComesDownAndShouts() {
        for (const int boyY : {5, 6, 20}) {
            Shoplifter game({}, aboutToBeSeen(boyY));
            hold(game, 0, 29);
            QCOMPARE(game.status().outcome.deaths, 0);
            QVERIFY(!shows(game, "shoplifter/exclamation"));
            QVERIFY(hold(game, 0) & SeenSound);
            QCOMPARE(game.status().outcome.deaths, 1);
            QVERIFY(shows(game, "shoplifter/exclamation"));
            for (int y = 2; game.phase() == Phase::Seen; ++y) {
                hold(game, Left, 8);
                QCOMPARE(game.visit().guard.at, (Point{19, y}));
                hold(game, 0);
            }
            QCOMPARE(game.visit().guard.at, (Point{19, boyY - 3}));
            QCOMPARE(game.visit().boy.at, (Point{19, boyY}));
            hold(game, 0, 98);
            QVERIFY(shows(game, "shoplifter/guard-shouting"));
            QCOMPARE(hold(game, 0), ShutterSound);
        }
    }

    void aReplayTakesAllTheGoods() {
        const Replay replay = readReplayFile(test::dataPath("replays/shoplifter-all-goods.json"));
        Shoplifter game(replay.setup);
        QCOMPARE(playOut(replay, game),
                 (std::vector{Phase::Stealing, Phase::Bonus, Phase::Cheering, Phase::Restocking, Phase::Stealing}));
        // The last good goes on tick 813, after 27 of the guard's steps, with 286.5 seconds left.
        QCOMPARE(game.status().outcome, (Outcome{.ticks = 1240, .score = 136 * 10 + 286 * 50, .cleared = true}));
        QCOMPARE(game.visit().goods.count(), 136);
        QCOMPARE(game.visit().secondsLeft(), 300);
        QCOMPARE(game.status().player, (PointF{14, 12}));
        QVERIFY(!game.status().over);
    }

    void aReplayIsCaught() {
        const Replay replay = readReplayFile(test::dataPath("replays/shoplifter-caught.json"));
        Shoplifter game(replay.setup);
        QCOMPARE(playOut(replay, game), (std::vector{Phase::Stealing, Phase::Seen, Phase::Shouting, Phase::Shutters,
                                                     Phase::March, Phase::Over}));
        QCOMPARE(game.status().outcome, (Outcome{.ticks = 740, .score = 50, .deaths = 1}));
        QVERIFY(game.status().over);
    }
};

SORTIE_TEST(ShoplifterTest)
#include "shoplifter_test.moc"
