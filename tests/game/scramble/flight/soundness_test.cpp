#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/proofs.h"
#include "game/scramble/flight/search.h"
#include "tests/flown/flown_level.h"
#include "tests/game/scramble/flight/test_levels.h"
#include "tests/support/test_support.h"

#include <map>

using namespace sortie;
using namespace sortie::flight;

/// Nothing that has been cleared may be called impossible.
class SoundnessTest : public QObject {
    Q_OBJECT

    struct Tally {
        int cleared = 0;
        std::map<Reason, int> proved;
    };

    /// Lets the autopilot loose on every stage, also on those with a proof against them.
    static void confront(Level level, Tally& tally) {
        const auto course = std::make_shared<const scramble::Course>(test::shared(std::move(level)));
        std::vector<StageReport> stages;
        for (const Stage& start : startsOf(*course))
            stages.push_back({start.number, start.marker});
        searchFlights(*course, stages, {.effort = 60, .threads = 1}, {});
        Prover prover(course, 1, {});
        for (const StageReport& stage : stages) {
            const auto obstacle = prover.obstacleFrom({stage.marker, stage.start});
            QVERIFY(!(obstacle && stage.replay));
            tally.cleared += stage.replay ? 1 : 0;
            if (obstacle)
                ++tally.proved[obstacle->reason];
        }
    }

private slots:
    void levelsCarvedAroundAFlight() {
        for (int seed = 0; seed < test::rounds(16); ++seed) {
            // A reserve below 0 has the flight fall before each tank.
            const test::FlownStyle style{200 + seed % 8 * 12, seed % 3 * 8, seed % 2 == 0 ? -70 : 10};
            const Replay witness = test::flownLevel(style, seed);
            QCOMPARE(checkLevel(witness.setup.level, {.terrainOnly = true}).verdict(), Verdict::Undecided);
        }
    }

    void mazesWithBases() {
        Random random(8);
        Tally tally;
        for (int round = 0; round < test::rounds(60); ++round) {
            Level level = test::maze(30, random);
            for (int bases = random.between(0, 3); bases > 0; --bases)
                level.set({random.between(2, 29), random.between(0, playRows - 1)}, Glyph::Base);
            confront(std::move(level), tally);
        }
        QVERIFY(tally.cleared >= 10);
        for (const Reason reason : {Reason::Start, Reason::Terrain, Reason::Base})
            QVERIFY(tally.proved[reason] >= 3);
    }

    void plainsAtTheEndOfTheFuel() {
        Random random(9);
        Tally tally;
        for (int round = 0; round < test::rounds(20); ++round) {
            const int tanks = random.between(0, 2);
            const int columns = 205 + 40 * tanks + random.between(0, 25);
            Level level = test::plain(columns);
            test::paint(level, {20, 0}, {columns - 1, random.between(-4, 10)});
            for (int tank = 0; tank < tanks; ++tank)
                level.set({random.between(190, 225) + 45 * tank, 12}, Glyph::Tank);
            if (random.percent(50))
                level.set({columns - 1, 12}, Glyph::Base);
            confront(std::move(level), tally);
        }
        QVERIFY(tally.cleared >= 4);
        QVERIFY(tally.proved[Reason::Fuel] >= 4);
    }
};

SORTIE_TEST(SoundnessTest)
#include "soundness_test.moc"
