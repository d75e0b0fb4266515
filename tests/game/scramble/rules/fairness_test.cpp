#include "tests/game/scramble/rules/flying.h"

#include <deque>
#include <set>

using namespace sortie;
using namespace sortie::scramble;
using namespace sortie::test;

class FairnessTest : public QObject {
    Q_OBJECT

    static constexpr int warning = 40;

    /// Hills and a roof, with every kind of thing scattered over them, also right at the starts.
    static Level busyLevel(Random& random) {
        Level level = wideWith({}, {true, random.percent(50), random.percent(50)}, 160);
        const auto kinds = placedKinds();
        for (int column = 1; column < level.columns(); ++column) {
            if (random.percent(25))
                level.set({column, random.percent(50) ? 0 : 14}, Glyph::Ground);
            const Kind& kind = kinds[random.between(0, kinds.size() - 1)];
            if (random.percent(kind.prize == Prize::Base ? 8 : 45))
                level.set({column, random.between(1, 13)}, kind.glyph);
        }
        level.set({60, 7}, markerGlyph(2));
        return level;
    }

    /// Calls `check(before, after)` for each tick of random play in which the ship was in flight and not put back.
    static void overRandomPlay(const auto& check) {
        Random random(12);
        for (std::uint32_t round = 0; round < 40 && !QTest::currentTestFailed(); ++round) {
            Scramble game({.seed = round, .level = std::make_shared<const Level>(busyLevel(random)), .ships = 99});
            Buttons buttons = 0;
            for (int tick = 0; tick < 2500 && game.phase() != Phase::Cleared; ++tick) {
                if (random.percent(8))
                    buttons = static_cast<Buttons>(random.between(0, round % 2 == 0 ? 63 : 15) &
                                                   (game.ship().y > 360 ? ~Down : ~0));
                const Scramble before = game;
                game.step({buttons});
                if (game.ticksSincePlaced() > before.ticksSincePlaced())
                    check(before, game);
            }
        }
    }

    static bool isOnScreen(const Scramble& game, const Box& box) {
        return box.hits({game.world().fieldLeft(), 0, wideRules.fieldWidth, fieldHeight});
    }

    static const Actor* earlierSelf(const Scramble& before, const Actor& actor) {
        const auto found = std::ranges::find_if(
            before.actors(), [&](const Actor& each) { return each.kind == actor.kind && each.home == actor.home; });
        return found == before.actors().end() ? nullptr : &*found;
    }

private slots:
    void everyAttackFollowsAWarningOnTheScreenAndSparesTheStartOfALife() {
        std::set<Glyph> attackers;
        overRandomPlay([&](const Scramble& before, const Scramble& game) {
            const auto warned = [&](const Actor* source) {
                if (source == nullptr || source->windUp < warning || game.ticksSincePlaced() <= 60)
                    return false;
                attackers.insert(source->kind->glyph);
                return isOnScreen(before, source->box) &&
                       isOnScreen(before, source->box.moved(warning * cameraSpeed, 0));
            };
            for (const Actor& actor : game.actors()) {
                if (actor.kind == &kindOf(Offspring::Bullet) && actor.age == 0)
                    QVERIFY(std::ranges::any_of(before.actors(), [&](const Actor& gun) {
                        return gun.box.hits(actor.box.moved(4, 0)) && warned(&gun);
                    }));
                // What attacks from beside or behind the ship has been in view all along.
                if (actor.kind->role != Role::Target || actor.box.x < game.camera() ||
                    actor.box.x > game.camera() + 700)
                    continue;
                const Actor* earlier = earlierSelf(before, actor);
                if (earlier != nullptr && ((actor.moving && !earlier->moving) || (actor.beaming && !earlier->beaming)))
                    QVERIFY(warned(earlier));
            }
        });
        // Sky stands for the flagship's guns.
        QCOMPARE(attackers, std::set({Glyph::Sky, Glyph::Missile, Glyph::Turret, Glyph::Mine, Glyph::Gate}));
    }

    void nothingStartsToWindUpOffTheScreen() {
        overRandomPlay([](const Scramble&, const Scramble& game) {
            for (const Actor& actor : game.actors())
                QVERIFY(actor.windUp != 1 || actor.kind->glyph == Glyph::Gate ||
                        actor.box.x < game.world().fieldRight());
        });
    }

    void whatHarmsTheShipHasBeenInViewLongEnough() {
        std::deque<Scramble> past;
        int harmed = 0;
        overRandomPlay([&](const Scramble& before, const Scramble& game) {
            past.push_back(before);
            if (past.size() > warning)
                past.pop_front();
            const bool struck =
                game.deaths() > before.deaths() && !game.course().terrain.hits(game.shipBox()) && game.fuel() > 0;
            if (!struck)
                return;
            ++harmed;
            QVERIFY(game.ticksSincePlaced() > 60);
            const Actor& culprit =
                *std::ranges::find_if(game.actors(), [&](const Actor& actor) { return actor.harms(game.shipBox()); });
            // A bullet's warning is its gun's wind-up.
            QVERIFY(culprit.kind == &kindOf(Offspring::Bullet) ||
                    std::ranges::any_of(past.front().actors(), [&](const Actor& actor) {
                        return actor.kind == culprit.kind && actor.age == culprit.age - warning &&
                               isOnScreen(past.front(), actor.box);
                    }));
        });
        QVERIFY(harmed > 100);
    }

    void aFireballWaitsBeyondTheEdgeForItsMark() {
        Scramble game = gameOn(wideWith({}, {.fireballs = true}));
        QVERIFY(flyUntil(game, [&] { return countOf(game, Glyph::Fireball) > 0; }));
        fly(game, warning);
        QVERIFY(!isOnScreen(game, game.actors()[0].box));
    }
};

SORTIE_TEST(FairnessTest)
#include "fairness_test.moc"
