#pragma once

#include "game/core/replay.h"
#include "game/scramble/flight/cancel.h"
#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/flight_log.h"
#include "game/scramble/level/problems.h"
#include "game/scramble/playtest/skill.h"
#include "game/scramble/rules/course.h"
#include "game/scramble/rules/kinds.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

/// Simulated players. A flight is one life from a marker, until the next marker or the end of the course.
namespace sortie::playtest {

using flight::Loss;
using SharedCourse = std::shared_ptr<const scramble::Course>;

inline constexpr int maxFlights = 10'000;
inline constexpr int maxCheckpointsExamined = 300; ///< For unfairness, in each stage, from the left.

/// With the course, it decides a flight.
struct FlightId {
    int marker = 1;
    Skill skill = Skill::Regular;
    int number = 1; ///< From 1.
    std::uint32_t seed = 1;
    bool operator==(const FlightId&) const = default;
};

/// Flights that ended in one cell for one cause. A missed base is counted in the base's cell.
struct Crashes {
    Cell cell;
    Loss cause = Loss::Terrain;
    int count = 0;
    bool operator==(const Crashes&) const = default;
};

struct SkillResult {
    Skill skill = Skill::Regular;
    int flights = 0;
    int passed = 0;
    std::vector<Crashes> crashes; ///< From left to right. The counts add up to `flights - passed`.
    bool operator==(const SkillResult&) const = default;
};

/// The few columns in which most flights ended.
struct WorstPlace {
    Crashes crashes;  ///< The commonest cause there, its commonest cell, and the count for all those columns.
    FlightId typical; ///< A flight that ended so, for `replayOf`. Its last tick is the crash.
    const scramble::Kind* enemy = nullptr; ///< What they hit most in that cell, if the cause is an enemy.
    bool operator==(const WorstPlace&) const = default;
};

struct StageResult {
    int marker = 1;
    Cell start;
    /// Only in early figures for a very long stage: flights have come as far as this column, and those that are still
    /// in the air count as passed.
    std::optional<int> flownTo;
    std::vector<SkillResult> skills;
    std::vector<Crashes> crashes; ///< Of all skills together, from left to right.
    /// For each column from the start's to the last that was reached: of the flights that got there, the share that
    /// ended within two columns of it, 0 to 1.
    std::vector<float> danger;
    std::optional<WorstPlace> worst;
    std::vector<flight::FuelReading> fuel; ///< For each column, the mean of the regular players that got there.
    bool operator==(const StageResult&) const = default;
};

struct PlaytestOptions {
    std::vector<Skill> skills{allSkills.begin(), allSkills.end()};
    int flights = 100; ///< Of each skill, from 1 to maxFlights.
    std::uint32_t seed = 1;
    int threads = 0;       ///< With the caller's; 0 is one for each core. No final result depends on it.
    flight::Cancel cancel; ///< Stops within milliseconds. The result is then incomplete and should be dropped.

    // These are called one at a time, on any of the threads. What they throw comes out of `playtestStage`.
    std::function<void(const StageResult&)> interim;           ///< The figures so far; the first come within a second.
    std::function<void(double)> progress;                      ///< The share of the work that is done, 0 to 1.
    std::function<void(const FlightId&, const Replay&)> flown; ///< Each flight, in no set order.
};

/// The numbers of the markers that are flown from, in order: those that the flight check gives a verdict.
std::vector<int> markersOf(const scramble::Course& course);

/// It blocks until all have flown, so call it off the interface thread, like `replayOf` and `findUnfairness`.
StageResult playtestStage(const SharedCourse& course, int marker, const PlaytestOptions& options = {});

/// Flies one flight again. Any course with the same fingerprint for that marker gives the same inputs.
Replay replayOf(const SharedCourse& course, const FlightId& id, flight::Cancel cancel = {});

/// Changes with whatever a stage's result and unfairness depend on, apart from the options, and with little else.
std::uint64_t fingerprintOf(const scramble::Course& course, int marker);

struct Unfairness {
    std::vector<Problem> restarts;   ///< The marker and checkpoints that most players do not survive for two seconds.
    std::optional<Problem> fallBack; ///< The first place that can be passed, but only by falling back.
};

Unfairness findUnfairness(const SharedCourse& course, int marker, flight::Cancel cancel = {});
/// What to list for a level's stages, from left to right: their restarts, and only the first place to fall back.
std::vector<Problem> problemsOf(std::span<const Unfairness> stages);

enum class Difficulty : std::uint8_t { Easy, Moderate, Hard, VeryHard, Unbeaten };

/// Of all its flights, 0 to 1.
double passRateOf(const StageResult& stage);
Difficulty difficultyOf(const StageResult& stage);
/// A level's hardest stage weighs as much as all its stages together.
Difficulty difficultyOf(std::span<const StageResult> stages);
Phrase nameOf(Difficulty difficulty);
/// One sentence, with the place and the cause.
Phrase describe(const WorstPlace& worst);

} // namespace sortie::playtest
