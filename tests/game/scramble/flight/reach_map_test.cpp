#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/reach_map.h"
#include "game/scramble/level/stages.h"
#include "tests/flown/plain_search.h"
#include "tests/game/scramble/flight/test_levels.h"
#include "tests/support/test_support.h"

#include <set>

using namespace sortie;
using namespace sortie::flight;

class ReachMapTest : public QObject {
    Q_OBJECT

    static ReachMap mapOf(Level level) { return *ReachMapper().update(test::shared(std::move(level))); }

    static bool isBlank(const ReachMap& map, int firstColumn, int lastColumn) {
        return std::all_of(map.strips.begin() + 2 * firstColumn, map.strips.begin() + 2 * lastColumn + 2,
                           [](AirStrip strip) { return strip == AirStrip{}; });
    }

    static constexpr std::uint32_t rows(int first, int last) {
        return static_cast<std::uint32_t>((4ULL << 2 * last) - (1ULL << 2 * first));
    }

    static void touch(const Rules& rules, std::vector<std::uint32_t>& strips, int camera,
                      const std::vector<scramble::Ship>& ships) {
        for (const scramble::Ship ship : ships) {
            const Box box = rules.shipBox({camera + ship.offset, ship.y});
            const auto patches = (2ULL << (box.bottom() - 1) / patchHeight) - (1ULL << box.y / patchHeight);
            for (int strip = box.x / patchWidth; strip <= (box.right() - 1) / patchWidth; ++strip)
                strips[strip] |= patches;
        }
    }

private slots:
    void reachIsThatOfAPlainSearch() {
        Random random(5);
        std::set<bool> outcomes;
        for (int round = 0; round < test::rounds(12); ++round) {
            const int columns = round % 12 < 2 ? 80 : 26;
            const auto level = test::shared(test::maze(columns, random, round % 2 == 1));
            const ReachMap map = *ReachMapper().update(level);
            const CheckReport report = checkLevel(level, {.terrainOnly = true});
            QCOMPARE(map.markers.size(), Stages(*level).all().size());
            for (std::size_t index = 0; index < map.markers.size(); ++index) {
                const MarkerReach& marker = map.markers[index];
                const int furthest =
                    test::PlainSearch(scramble::Course(level), *Stages(*level).marker(marker.marker)).furthestX();
                QCOMPARE(marker.reach, std::min((furthest + (round % 2 == 1 ? 60 : 66)) / cellWidth + 1, columns));
                QCOMPARE(marker.blocked.has_value(), furthest < columns * cellWidth);
                QCOMPARE(report.stages[index].reach, marker.reach);
                QCOMPARE(report.stages[index].verdict, marker.blocked ? Verdict::Impossible : Verdict::Undecided);
                outcomes.insert(marker.blocked.has_value());
            }
        }
        QCOMPARE(outcomes.size(), 2);
    }

    void shadingIsThatOfAPlainSearch() {
        Random random(6);
        int deadEnds = 0;
        for (int round = 0; round < test::rounds(6); ++round) {
            Level level = test::maze(round % 6 < 2 ? 76 : 30, random, round % 2 == 1);
            const Stages stages(level);
            for (const Stage& stage : stages.all())
                level.set(stage.marker, Glyph::Sky);
            const Cell marker = stages.all().front().marker;
            level.set(marker, markerGlyph(1));

            const test::PlainSearch plain(scramble::Course(test::shared(level)), marker);
            const auto survivors = plain.survivors();
            std::vector<std::uint32_t> reached(2 * level.columns() + 40);
            std::vector<std::uint32_t> passed = reached;
            for (int camera = plain.firstCamera(), tick = 0; camera <= plain.lastCamera(); camera += 2, ++tick) {
                touch(rulesOf(level), reached, camera, plain.at(camera));
                touch(rulesOf(level), passed, camera, survivors[tick]);
            }
            const ReachMap map = mapOf(level);
            for (int strip = 2 * (marker.column + 7); strip < 2 * level.columns(); ++strip) {
                std::uint32_t air = 0;
                for (int row = 0; row < playRows; ++row)
                    air |= solidOf(level.at({strip / 2, row})) == Solid::None ? rows(row, row) : 0;
                // The slim hull never gets down to the last patch, which is no fault of a level.
                air &= level.settings.wide ? ~0U >> 1 : ~0U;
                QCOMPARE(map.strips[strip].unreachable & air, ~reached[strip] & air);
                QCOMPARE(map.strips[strip].deadEnd & air, reached[strip] & ~passed[strip] & air);
                deadEnds += map.strips[strip].deadEnd != 0 ? 1 : 0;
            }
        }
        QVERIFY(deadEnds > 20);
    }

    void aBlindTunnelIsADeadEndAndASealedCaveUnreachable() {
        Level level = test::plain(100);
        test::paint(level, {20, 6}, {80, 12});
        test::paint(level, {20, 7}, {70, 8}, Glyph::Sky);
        test::paint(level, {30, 10}, {70, 11}, Glyph::Sky);
        const ReachMap map = mapOf(level);
        QVERIFY(map.strips[100] == (AirStrip{rows(10, 11), rows(7, 8)}));
        QVERIFY(!map.markers[0].blocked);
    }

    void hillsAndValleysAreNotShaded() {
        Level level = test::levelEndingWith(
            {U"１...........................................", U"............▲△▲△.........▲■△.................",
             U"..........▲■■■■■△..▲△..▲■■■■△...............", U"■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■"});
        QVERIFY(isBlank(mapOf(level), 0, level.columns() - 1));
    }

    void airBesideRockIsShadedOnlyWithOpenAir() {
        Level level = test::plain(40);
        level.set({20, 14}, Glyph::HalfWall);
        QVERIFY(isBlank(mapOf(level), 0, 39));

        level.set({20, 15}, Glyph::Sky);
        level.set({21, 15}, Glyph::Rising);
        const ReachMap map = mapOf(level);
        QCOMPARE(map.strips[40].unreachable, 0b111U << 29);
        QCOMPARE(map.strips[42].unreachable, 0b11U << 30);
        QCOMPARE(map.strips[43].unreachable, 0b1U << 30);
    }

    void aWallBlocksTheCourseWithoutMakingAllBeforeItADeadEnd() {
        Level level = test::plain(100);
        test::paint(level, {50, 0}, {50, 12});
        level.set({70, 4}, markerGlyph(2));
        const ReachMap map = mapOf(level);
        QCOMPARE(map.markers[0].reach, 50);
        QCOMPARE(map.markers[0].blocked->column, 50);
        QVERIFY(!map.markers[1].blocked);
        QVERIFY(isBlank(map, 0, 50));
        QCOMPARE(map.strips[120].unreachable, rows(0, 12));
    }

    void theCourseEndsAtItsLastBase() {
        Level level = test::plain(100);
        level.set({50, 11}, Glyph::Base);
        test::paint(level, {52, 0}, {52, 12});
        QVERIFY(isBlank(mapOf(level), 0, 99));
        QVERIFY(!mapOf(level).markers[0].blocked);

        test::paint(level, {45, 0}, {45, 12});
        QCOMPARE(mapOf(level).markers[0].blocked->column, 45);
        level.set({45, 11}, Glyph::HalfWall);
        QVERIFY(!mapOf(level).markers[0].blocked);
    }

    void theCourseGoesOnPastAFlagship() {
        Level level = test::plain(200, true);
        level.set({50, 4}, Glyph::Flagship);
        test::paint(level, {70, 9}, {90, 12});
        test::paint(level, {75, 10}, {85, 10}, Glyph::Sky);
        test::paint(level, {190, 0}, {190, 12});
        QCOMPARE(mapOf(level).strips[160].unreachable, rows(10, 10));
        QVERIFY(!mapOf(level).markers[0].blocked);
        test::paint(level, {45, 0}, {45, 12});
        QCOMPARE(mapOf(level).markers[0].blocked->column, 45);
    }

    void editsGiveTheSameMapAsAFreshStart() {
        Random random(7);
        Level level = test::plain(200);
        ReachMapper mapper;
        for (int edit = 0; edit < test::rounds(50); ++edit) {
            // Near the seams of blocks, where an edit reaches into the block before.
            const Cell cell{64 * random.between(0, 3) + random.between(-2, 9), random.between(0, 12)};
            if (edit % 10 == 9)
                level.resize(random.between(120, 260), playRows);
            else if (edit % 20 == 12)
                level.settings.wide = !level.settings.wide;
            else if (edit % 10 == 5)
                level.set(cell, markerGlyph(random.between(1, 3)));
            else
                test::paint(level, {cell.column, cell.row - random.between(0, 9)},
                            {cell.column + random.between(0, 2), cell.row + random.between(0, 9)},
                            random.percent(50) ? Glyph::Sky : Glyph::Rising);
            const int first = random.between(0, 100);
            ReachMap expected = mapOf(level);
            expected.firstColumn = first;
            expected.strips = {expected.strips.begin() + 2 * first, expected.strips.begin() + 2 * (first + 20)};
            QVERIFY(mapper.update(test::shared(level), first, first + 19) == expected);
        }
    }

    void aCancelledUpdateGivesNothingAndSpoilsNothing() {
        const std::atomic<bool> stop = true;
        ReachMapper mapper;
        const auto level = test::shared(test::plain(200));
        QVERIFY(!mapper.update(level, 0, 199, {&stop}));
        QVERIFY(mapper.update(level) == mapOf(*level));
    }

    void columnsOutsideTheLevelAreLeftOut() {
        QCOMPARE(ReachMapper().update(test::shared(test::plain(30)), -5, 90)->strips.size(), 60);
        QVERIFY(ReachMapper().update(test::shared(test::plain(30)), 50, 90)->strips.empty());
        QVERIFY(mapOf(Level()).strips.empty());
    }
};

SORTIE_TEST(ReachMapTest)
#include "reach_map_test.moc"
