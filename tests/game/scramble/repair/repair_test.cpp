#include "game/scramble/level/problems.h"
#include "game/scramble/level/stages.h"
#include "game/scramble/level/terrain.h"
#include "game/scramble/repair/repair.h"
#include "tests/damage/damaged_level.h"
#include "tests/game/scramble/flight/test_levels.h"
#include "tests/support/test_support.h"

#include <atomic>

using namespace sortie;
using flight::Reason;
using flight::Verdict;
using repair::Change;
using repair::Repair;
using test::paint;

namespace {

/// Time enough for a busy machine.
constexpr std::chrono::minutes ampleTime{1};

Level plainUnderRules(int columns) {
    QFETCH_GLOBAL(bool, wide);
    Level level = test::plain(columns);
    level.settings.wide = wide;
    return level;
}

flight::CheckReport reportOn(const Level& level) {
    return flight::checkLevel(test::shared(level), {.timeLimit = ampleTime});
}

bool mayBeChanged(const Change& change) {
    const Role role = roleOf(change.from);
    if (change.from == Glyph::Flagship)
        return change.reason == Reason::Base;
    return role == Role::Sky || role == Role::Terrain || (role == Role::Marker && change.reason != Reason::Fuel);
}

/// The repair of an impossible level. It fails the test unless that makes the level clearable and loses nothing.
Repair checkedRepair(const Level& level) {
    const Repair found = repair::findRepair(level, {.timeLimit = ampleTime}).value_or(Repair());
    [&] {
        QVERIFY(!found.changes.empty() && !found.summary.empty());
        const Level mended = found.appliedTo(level);
        QCOMPARE(test::cellsThatDiffer(level, mended), std::ssize(found.changes));
        QVERIFY(std::ranges::all_of(found.changes, mayBeChanged));
        QCOMPARE(Stages(mended).all().size(), Stages(level).all().size());
        QCOMPARE(reportOn(mended).verdict(), Verdict::Clearable);
    }();
    return found;
}

int countFor(const Repair& found, Reason reason) {
    return static_cast<int>(std::ranges::count(found.changes, reason, &Change::reason));
}

} // namespace

class RepairTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("wide");
        QTest::newRow("classic") << false;
        QTest::newRow("wide") << true;
    }

    void aClearableLevelNeedsNone() {
        QVERIFY(repair::findRepair(plainUnderRules(60), {.timeLimit = ampleTime}).value().changes.empty());
    }

    void aWallIsOpenedWhereItIsThinnest() {
        Level level = plainUnderRules(80);
        paint(level, {40, 0}, {43, 12}, Glyph::Wall);
        paint(level, {40, 9}, {42, 9}, Glyph::Sky);
        QVERIFY(checkedRepair(level).changes == (std::vector<Change>{{{43, 9}, Glyph::Wall, Glyph::Sky}}));
    }

    void anEvenWallIsOpenedWhereTheVerdictPoints() {
        Level level = plainUnderRules(80);
        paint(level, {40, 0}, {40, 12}, Glyph::Wall);
        const Cell blamed = reportOn(level).stages[0].obstacle.value().place;
        QVERIFY(blamed.row > 2 && blamed.row < 10);
        QVERIFY(checkedRepair(level).changes == (std::vector<Change>{{blamed, Glyph::Wall, Glyph::Sky}}));
    }

    void aPlugIsDugRatherThanTheEndOfALongerBlindAlley() {
        Level level = plainUnderRules(140);
        paint(level, {20, 0}, {110, 12});
        paint(level, {20, 2}, {100, 3}, Glyph::Sky);
        paint(level, {20, 10}, {110, 11}, Glyph::Sky);
        paint(level, {30, 10}, {31, 11});
        const Repair found = checkedRepair(level);
        QCOMPARE(std::ssize(found.changes), 2);
        QCOMPARE(found.changes.front().cell.column, 30);
    }

    void aCornerIsCutWithASlopeOnlyAmongSlopes() {
        // Two tunnels that touch only at a corner.
        Level level = plainUnderRules(70);
        paint(level, {20, 0}, {50, 12});
        paint(level, {20, 7}, {35, 9}, Glyph::Sky);
        paint(level, {36, 4}, {50, 6}, Glyph::Sky);
        const auto isSlope = [](const Change& change) { return change.to != Glyph::Sky; };
        QVERIFY(std::ranges::none_of(checkedRepair(level).changes, isSlope));
        level.set({35, 9}, Glyph::Rising);
        level.set({36, 4}, Glyph::HangingLeft);
        // The classic ship is too large to pass a slope there.
        QCOMPARE(std::ranges::any_of(checkedRepair(level).changes, isSlope), level.settings.wide);
    }

    void aBuriedBaseIsUncovered() {
        Level level = plainUnderRules(80);
        paint(level, {58, 9}, {62, 12});
        level.set({60, 12}, Glyph::Base);
        const Repair found = checkedRepair(level);
        QCOMPARE(std::ssize(found.changes), 2);
        QCOMPARE(countFor(found, Reason::Base), 2);
    }

    void soIsOneBeforeTheLast() {
        Level level = plainUnderRules(120);
        paint(level, {39, 11}, {41, 12});
        level.set({40, 12}, Glyph::Base);
        level.set({110, 12}, Glyph::Base);
        QCOMPARE(std::ssize(checkedRepair(level).changes), 1);
    }

    void rockThatCutsAFlagshipsFightShortIsOpened() {
        Level level = plainUnderRules(230);
        level.set({60, 5}, Glyph::Flagship);
        paint(level, {90, 0}, {90, 12});
        level.set({100, 12}, Glyph::Tank);
        QCOMPARE(countFor(checkedRepair(level), Reason::Terrain), 1);
    }

    void aFlagshipAtTheVeryEndIsMovedToMakeRoomForTheFight() {
        Level level = plainUnderRules(150);
        if (!level.settings.wide)
            QSKIP("To the classic rules a flagship is sky.");
        level.set({149, 5}, Glyph::Flagship);
        QVERIFY(checkedRepair(level).changes ==
                (std::vector<Change>{{{109, 5}, Glyph::Sky, Glyph::Flagship, Reason::Base},
                                     {{149, 5}, Glyph::Flagship, Glyph::Sky, Reason::Base}}));
    }

    void aStartIsMovedOutOfAHillAndDugOutOfAPebble() {
        Level level = plainUnderRules(80);
        paint(level, {28, 8}, {38, 12});
        level.set({30, 10}, markerGlyph(2));
        QVERIFY(checkedRepair(level).changes ==
                (std::vector<Change>{{{30, 7}, Glyph::Sky, markerGlyph(2), Reason::Start},
                                     {{30, 10}, markerGlyph(2), Glyph::Ground, Reason::Start}}));
        level = plainUnderRules(80);
        level.set({1, 4}, Glyph::Ground);
        QVERIFY(checkedRepair(level).changes ==
                (std::vector<Change>{{{1, 4}, Glyph::Ground, Glyph::Sky, Reason::Start}}));
    }

    void aStartOverItsBaseIsMovedBack() {
        Level level = plainUnderRules(40);
        level.set({0, 4}, Glyph::Sky);
        level.set({30, 4}, markerGlyph(1));
        level.set({30, 12}, Glyph::Base);
        QCOMPARE(countFor(checkedRepair(level), Reason::Base), 2);
    }

    void anUnfinishedLevelGetsItsTanks_data() {
        QTest::addColumn<bool>("hasGround");
        QTest::newRow("on flat ground") << true;
        QTest::newRow("in empty sky") << false;
    }
    void anUnfinishedLevelGetsItsTanks() {
        QFETCH(bool, hasGround);
        Level level = plainUnderRules(500);
        level.set({30, 12}, Glyph::Tank);
        if (!hasGround)
            paint(level, {60, 13}, {499, 15}, Glyph::Sky);
        const Repair found = checkedRepair(level);
        // The fuel lasts to about column 220, and each tank for nearly 38 more.
        QCOMPARE(std::ssize(found.changes), 8);
        QCOMPARE(countFor(found, Reason::Fuel), 8);
        QVERIFY(findProblems(found.appliedTo(level)).empty());
    }

    void tanksLastThroughALongLevel() {
        const Repair found = checkedRepair(plainUnderRules(2500));
        // One for every 37.7 columns after the first 200.
        QVERIFY(countFor(found, Reason::Fuel) >= 60 && std::ssize(found.changes) <= 62);
    }

    void oneStageCanBeRepairedAlone() {
        Level level = plainUnderRules(120);
        paint(level, {30, 0}, {30, 12});
        paint(level, {90, 0}, {90, 12});
        level.set({60, 4}, markerGlyph(2));
        const Repair found = repair::findRepair(level, {.marker = 2, .timeLimit = ampleTime}).value();
        QCOMPARE(std::ssize(found.changes), 1);
        const flight::CheckReport report = reportOn(found.appliedTo(level));
        QCOMPARE(report.stages[0].verdict, Verdict::Impossible);
        QCOMPARE(report.stages[1].verdict, Verdict::Clearable);
    }

    void aStretchIsRepairedWithoutTheUnfinishedRest() {
        Level level = plainUnderRules(500);
        paint(level, {30, 0}, {30, 12});
        paint(level, {150, 0}, {150, 12});
        level.set({60, 4}, markerGlyph(2));
        const Repair found =
            repair::findRepair(level, {.marker = 1, .ownStretch = true, .timeLimit = ampleTime}).value();
        QCOMPARE(std::ssize(found.changes), 1);
        QCOMPARE(reportOn(found.appliedTo(level)).stretches[0].verdict, Verdict::Clearable);
    }

    void aStretchThatLacksFuelStillGetsIt() {
        Level level = plainUnderRules(340);
        paint(level, {30, 0}, {30, 12});
        level.set({300, 4}, markerGlyph(2));
        const Repair found =
            repair::findRepair(level, {.marker = 1, .ownStretch = true, .timeLimit = ampleTime}).value();
        QCOMPARE(reportOn(found.appliedTo(level)).stretches[0].verdict, Verdict::Clearable);
    }

    void whatNoEditCuresGetsNone() {
        Level level = plainUnderRules(30);
        level.set({0, 12}, Glyph::Base);
        QVERIFY(!repair::findRepair(level, {.timeLimit = ampleTime}));
    }

    void cancellingGivesNone() {
        const std::atomic<bool> stop = true;
        QVERIFY(!repair::findRepair(plainUnderRules(400), {.cancel = {&stop}}));
    }

    void randomDamageTakesNoMoreToRepairThanToUndo() {
        QFETCH_GLOBAL(bool, wide);
        for (int seed = 1; seed <= test::rounds(3); ++seed) {
            const Level sound = test::soundLevel(280, wide, seed);
            for (int kind = 0; kind < test::damageKinds; ++kind) {
                const Level level = test::damaged(sound, static_cast<test::Damage>(kind), seed);
                QCOMPARE_LE(std::ssize(checkedRepair(level).changes), test::cellsThatDiffer(sound, level));
            }
        }
    }
};

SORTIE_TEST(RepairTest)
#include "repair_test.moc"
