#include "game/scramble/rules/scramble.h"
#include "game/scramble/rules/temper.h"
#include "game/scramble/scenery/screen.h"
#include "tests/support/test_players.h"
#include "tests/support/test_support.h"

#include <set>

using namespace sortie;

namespace {

using scramble::Act;
using scramble::Actor;
using scramble::Offspring;
using scramble::Phase;
using scramble::Scramble;

constexpr int flagshipColumn = 60;

/// A cave with every kind of cell in it, and then a flagship with room to fight. Only a harsh one has bases and dense
/// waves.
Level randomCave(Random& random, int flagshipRow, bool isHarsh) {
    Level level(flagshipColumn + scramble::flagshipColumns);
    level.settings.wide = true;
    level.settings.waves[0] = {random.percent(50), random.percent(30), random.percent(30),
                               random.between(minWaveRate, isHarsh ? maxWaveRate : 100)};
    for (int column = 0; column < level.columns(); ++column)
        for (const int row : {0, playRows - 1})
            level.set({column, row}, Glyph::Ground);
    for (const GlyphInfo& info : glyphTable()) {
        // A base that is missed would keep the game from ever being won.
        if (info.role == Role::Marker || info.glyph == Glyph::Flagship || (info.glyph == Glyph::Base && !isHarsh))
            continue;
        for (int copy = 0; copy < 2; ++copy) {
            const bool hangs =
                info.footing == Footing::Ceiling || (info.footing != Footing::Ground && random.percent(50));
            const bool floats = info.footing == Footing::Air && info.role != Role::Terrain;
            const int row = floats ? random.between(3, 12) : hangs ? 1 : playRows - 2;
            level.set({random.between(10, flagshipColumn - 1), row}, info.glyph);
        }
    }
    level.set({1, 8}, Glyph::Marker1);
    level.set({flagshipColumn, flagshipRow}, Glyph::Flagship);
    return level;
}

bool isA(const Actor& actor, Offspring kind) {
    return actor.kind == &scramble::kindOf(kind);
}

/// Mashing alone never gets past the first guns of a flagship.
Input aimedInput(const Scramble& game, Point error) {
    const auto isPickup = [&](const Actor& actor) {
        return actor.kind->role == Role::Pickup && actor.box.x > game.shipAt().x;
    };
    const auto isOpen = [](const Actor& actor) {
        return actor.home == Cell{flagshipColumn, actor.home.row} && actor.armour != (Fire | Bomb);
    };
    auto wanted = std::ranges::find_if(game.actors(), isPickup);
    if (wanted == game.actors().end())
        wanted = std::ranges::find_if(game.actors(), isOpen);
    Point to = Point{game.camera() + 100, fieldHeight / 2} + error;
    if (wanted != game.actors().end())
        to = wanted->box.centre() + error + (isA(*wanted, Offspring::Vent) ? Point{-30, -90} : Point{-400, 0});
    const Point from = game.shipBox().centre();
    return {static_cast<Buttons>(Fire | Bomb | (std::clamp(to.y, 80, 420) < from.y ? Up : Down) |
                                 (to.x > from.x ? Right : Left))};
}

void checkFairness(const Scramble& before, const Scramble& after) {
    const scramble::World& world = after.world();
    if (after.deaths() > before.deaths() && (before.hasShield() || before.safeTicks() > 1))
        QVERIFY2(world.terrain().hits(after.shipBox()) || after.ship().y > shipMaxY, "only rock beats a shield");
    for (const Actor& actor : after.actors()) {
        if (isA(actor, Offspring::Bullet) && actor.age == 0 && after.phase() == Phase::Flying) {
            QVERIFY2(after.ticksSincePlaced() > ticksPerSecond, "nothing fires in the first second");
            QVERIFY2(actor.box.x < world.fieldRight() + cellWidth, "nothing fires from off the screen");
        }
        QVERIFY(!actor.gone || after.phase() != Phase::Flying);
        QVERIFY(actor.gone || actor.damage < std::max(actor.kind->hits, 1));
    }
    QVERIFY(after.actors().size() < 200);
}

void checkFight(const Scramble& before, const Scramble& after) {
    const scramble::Fight& was = before.world().fight;
    const scramble::Fight& fight = after.world().fight;
    if (!fight.isOn() || after.phase() != Phase::Flying)
        return;
    const auto isHull = [](const Actor& actor) { return actor.kind->glyph == Glyph::Flagship && actor.moving; };
    QCOMPARE(std::ranges::count_if(after.actors(), isHull), 1);
    QVERIFY(after.world().checkpoint.marker.column <= fight.home.column);
    if (was.isOn() && after.ticksSincePlaced() > 0) {
        QVERIFY(fight.act >= was.act);
        QVERIFY(scramble::healthOf(after.actors()) <= scramble::healthOf(before.actors()));
    }
    for (const Actor& actor : after.actors())
        QVERIFY2(!isA(actor, Offspring::Core) || actor.damage == 0 || fight.act == Act::Core, "the core is hurt last");
}

void checkScore(const Scramble& before, const Scramble& after) {
    QVERIFY(after.score() >= before.score());
    QVERIFY(after.fuel() >= 0 && after.fuel() <= scramble::fullFuel);
    QVERIFY(after.ship().offset >= 0 && after.ship().offset <= 320);
    QVERIFY(after.rapidTicks() <= 8 * ticksPerSecond && after.chain().ticksLeft <= 2 * ticksPerSecond);
    QVERIFY(after.chain().kills <= after.tally().bestChain);
    QVERIFY(after.tally().targetsHit <= after.tally().targetsMet);
    QCOMPARE(after.lap(), 1);
    const Status status = after.status();
    QCOMPARE(status.medal > 0, status.outcome.cleared);
    QVERIFY(status.medal < bestMedal || after.deaths() == 0);
    QVERIFY(!status.outcome.cleared || after.basesStanding() == 0);
}

/// What the games have been through.
struct WideReach {
    void note(const Scramble& game) {
        for (const Actor& actor : game.actors())
            kinds.insert(actor.kind);
        if (game.world().fight.isOn())
            acts.insert({scramble::temperOf(game.world().fight.home), game.world().fight.act});
        shield |= game.hasShield();
        rapidFire |= game.rapidTicks() > 0;
        checkpoint |= game.course().level->at(game.world().checkpoint.marker) == Glyph::Checkpoint;
        death |= game.phase() == Phase::Flying && game.deaths() > 0;
        victory |= game.status().won;
    }

    std::set<const scramble::Kind*> kinds;
    std::set<std::pair<scramble::Temper, Act>> acts;
    bool shield = false;
    bool rapidFire = false;
    bool checkpoint = false;
    bool death = false;
    bool victory = false;
};

/// Most crashes are taken back, by going on from an earlier copy of the game. Gives the ticks that were played.
int playACave(std::uint32_t seed, WideReach& reach) {
    constexpr int mostTicks = 6000;
    constexpr int ticksBetweenCopies = 40;
    constexpr int triesOfEachCopy = 3;
    Random random(seed);
    const int flagshipRow = std::array{2, 7, 12}[seed % 3];
    Scramble game(
        {.seed = seed, .level = std::make_shared<const Level>(randomCave(random, flagshipRow, seed % 4 == 0))});
    test::RandomPlayer player(scramble::info(), seed);
    struct Copy {
        Scramble game;
        int tries = 0;
    };
    std::vector<Copy> copies{{game}};
    bool aims = false;
    Point error;
    int tick = 0;
    for (; tick < mostTicks && !game.status().over; ++tick) {
        const Scramble before = game;
        if (tick % 20 == 0) {
            aims = random.percent(90);
            error = {random.between(-40, 40), random.percent(30) ? random.between(-200, 200) : 0};
        }
        const Input mashed = player.next();
        game.step(aims ? aimedInput(game, error) : mashed);
        for (const auto check : {checkFairness, checkFight, checkScore})
            check(before, game);
        if (QTest::currentTestFailed()) {
            qWarning("seed %u, tick %d", seed, tick);
            break;
        }
        reach.note(game);
        const bool mayDie = before.fuel() == 0 || (before.deaths() == 0 && !game.world().fight.isOn());
        if (game.deaths() > before.deaths() && !mayDie) {
            while (++copies.back().tries > triesOfEachCopy && copies.size() > 1)
                copies.pop_back();
            game = copies.back().game;
        } else if (game.tick() % ticksBetweenCopies == 0) {
            copies.push_back({game});
        }
    }
    return tick;
}

} // namespace

class RandomWidePlayTest : public QObject {
    Q_OBJECT

private slots:
    /// SORTIE_RANDOM_TICKS makes the run longer.
    void everyCellAndFlagshipKeepsTheRules() {
        WideReach reach;
        int ticksLeft = qEnvironmentVariableIntValue("SORTIE_RANDOM_TICKS");
        for (std::uint32_t seed = 1; (seed <= 4 || ticksLeft > 0) && !QTest::currentTestFailed(); ++seed)
            ticksLeft -= playACave(seed, reach);

        for (const scramble::Kind& kind : scramble::placedKinds())
            QVERIFY2(reach.kinds.contains(&kind), kind.name.source);
        for (int kind = 0; kind <= static_cast<int>(Offspring::Tower); ++kind)
            QVERIFY(reach.kinds.contains(&scramble::kindOf(static_cast<Offspring>(kind))));
        QCOMPARE(reach.acts.size(), 12U);
        QVERIFY(reach.shield);
        QVERIFY(reach.rapidFire);
        QVERIFY(reach.checkpoint);
        QVERIFY(reach.death);
        QVERIFY(reach.victory);
    }
};

SORTIE_TEST(RandomWidePlayTest)
#include "random_wide_play_test.moc"
