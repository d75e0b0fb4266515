#include "game/scramble/flight/autopilot.h"
#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/proofs.h"
#include "tests/flown/flown_level.h"
#include "tests/game/scramble/flight/test_levels.h"
#include "tests/support/test_support.h"

#include <map>
#include <set>

using namespace sortie;
using namespace sortie::flight;

/// Nothing that has been cleared may be called impossible.
class SoundnessTest : public QObject {
    Q_OBJECT

    struct Tally {
        int cleared = 0;
        std::map<Reason, int> proved;
    };

    /// Lets the autopilot loose on every stage and stretch, also on those with a proof against them.
    static void confront(Level level, Tally& tally) {
        constexpr int patience = 120'000;
        const auto course = std::make_shared<const scramble::Course>(test::shared(std::move(level)));
        Survey survey;
        survey.setCourse(course, 1, {});
        Guides guides(*course, survey, {}, {});
        Readers readers;
        for (const Stage& start : startsOf(*course)) {
            for (const int finishX : std::set{noFinishLine, finishLineOf(stageAfter(*course, start.marker))}) {
                Autopilot pilot(*course, guides, {.level = course->level, .marker = start.number}, finishX);
                while (!pilot.hasArrived() && pilot.ticksSimulated() < patience)
                    pilot.advance(readers, {});
                const auto obstacle = survey.obstacleFrom(start, finishX);
                QVERIFY(!(obstacle && pilot.hasArrived()));
                tally.cleared += pilot.hasArrived() ? 1 : 0;
                if (obstacle)
                    ++tally.proved[obstacle->reason];
            }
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

    void wideLevelsCarvedAroundAFlight() {
        std::set<Glyph> glyphs;
        for (int seed = 0; seed < test::rounds(12); ++seed) {
            const test::FlownStyle style{
                seed % 4 == 3 ? 440 : 240, seed % 3 * 12, seed % 2 == 0 ? -70 : 10, {}, true, seed % 4 == 3};
            const auto level = test::flownLevel(style, seed).setup.level;
            QCOMPARE(checkLevel(level, {.terrainOnly = true}).verdict(), Verdict::Undecided);
            for (int column = 0; column < level->columns(); ++column)
                glyphs.insert(level->column(column).begin(), level->column(column).end());
        }
        for (const GlyphInfo& info : glyphTable())
            QVERIFY(info.edition < Edition::Wide || glyphs.contains(info.glyph));
    }

    void wideMazesWithEveryCell() {
        Random random(10);
        Tally tally;
        for (int round = 0; round < test::rounds(40); ++round) {
            Level level = test::maze(36, random, true);
            const auto anyCell = [&] { return Cell{random.between(2, 35), random.between(0, playRows - 1)}; };
            for (const scramble::Kind& kind : scramble::placedKinds())
                for (int count = random.between(0, 2); count > 0 && kind.glyph != Glyph::Flagship; --count)
                    level.set(anyCell(), kind.glyph);
            // Its blast must not do what no shot can.
            const Cell buried = anyCell();
            if (random.percent(30)) {
                test::paint(level, {buried.column - 1, buried.row - 1}, {buried.column + 1, buried.row + 1});
                level.set(buried, Glyph::Base);
                level.set({buried.column, buried.row - 2}, Glyph::Mine);
            }
            confront(std::move(level), tally);
        }
        QVERIFY(tally.cleared >= 10);
        for (const Reason reason : {Reason::Start, Reason::Terrain, Reason::Base})
            QVERIFY(tally.proved[reason] >= 2);
    }

    void flagshipsAtTheEndOfTheFuelOrOfTheWay() {
        Random random(11);
        Tally tally;
        for (int round = 0; round < test::rounds(15); ++round) {
            const int flagship = round % 3 == 0 ? random.between(180, 260) : random.between(10, 50);
            Level level = test::plain(flagship + (round % 3 == 1 ? random.between(1, 50) : 240), true);
            level.set({flagship, 5}, Glyph::Flagship);
            level.set({flagship - 6, 3}, Glyph::Shield);
            level.set({flagship - 5, 6}, Glyph::RapidFire);
            level.set({flagship - 4, 4}, Glyph::Checkpoint);
            if (round % 3 == 1)
                level.set({flagship - 1, 4}, markerGlyph(2));
            if (const int wall = flagship + random.between(-10, 90); round % 3 == 2)
                test::paint(level, {wall, 0}, {wall, 12});
            confront(std::move(level), tally);
        }
        QVERIFY(tally.cleared >= 4);
        for (const Reason reason : {Reason::Terrain, Reason::Fuel, Reason::Base})
            QVERIFY(tally.proved[reason] >= 1);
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
        for (int round = 0; round < test::rounds(30); ++round) {
            const int tanks = random.between(0, 2);
            const int columns = 205 + 40 * tanks + random.between(0, 25);
            Level level = test::plain(columns, round % 3 == 2);
            test::paint(level, {20, 0}, {columns - 1, random.between(-4, 10)});
            for (int tank = 0; tank < tanks; ++tank)
                level.set({random.between(190, 225) + 45 * tank, 12}, Glyph::Tank);
            if (random.percent(50))
                level.set({columns - 1, 12}, Glyph::Base);
            level.set({columns - random.between(2, 20), 12}, markerGlyph(2));
            confront(std::move(level), tally);
        }
        QVERIFY(tally.cleared >= 4);
        QVERIFY(tally.proved[Reason::Fuel] >= 4);
    }
};

SORTIE_TEST(SoundnessTest)
#include "soundness_test.moc"
