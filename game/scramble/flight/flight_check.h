#pragma once

#include "game/core/phrase.h"
#include "game/core/replay.h"
#include "game/scramble/flight/cancel.h"
#include "game/scramble/flight/flight_log.h"
#include "game/scramble/level/stages.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace sortie::flight {

/// About flying from a marker to the end of the course, or to the next marker, on lap 1 without losing a ship.
enum class Verdict : std::uint8_t { Clearable, Impossible, Undecided };

enum class Reason : std::uint8_t { Start, Terrain, Fuel, Base };

/// What is proved to stop every flight.
struct Obstacle {
    Reason reason = Reason::Terrain;
    Cell place;
    Phrase message; ///< Names the place and says what to change.
};

enum class Loss : std::uint8_t { Terrain, Enemy, Fuel, MissedBase };

/// A place where attempts of the autopilot ended.
struct Setback {
    Cell place;
    Loss loss = Loss::Terrain;
    int attempts = 0;
};

struct StageReport {
    int marker = 1;
    Cell start;
    Verdict verdict = Verdict::Undecided;
    /// The furthest column, counted from 1, that the ship's nose can enter on terrain alone with endless fuel.
    /// 0 for a stretch.
    int reach = 0;
    std::shared_ptr<const Replay> replay; ///< Only if clearable. A fresh game has confirmed it.
    std::optional<Obstacle> obstacle;     ///< Only if impossible.
    std::vector<Setback> setbacks;        ///< Only if undecided: the furthest few, the furthest first.
    std::optional<int> searchedTo;        ///< Only if a search gave up: the furthest column that it flew into.
    /// The replay if there is one, and else the flight that got furthest. Null only with `terrainOnly`.
    std::shared_ptr<const Replay> bestFlight;
    FuelReading tightest;        ///< Of that flight, as in its FlightLog.
    std::optional<Stage> finish; ///< Only for a stretch that ends at another marker.
};

struct CheckReport {
    /// By marker number. Markers right of the last base are left out; a level with none has its default start as 1.
    std::vector<StageReport> stages;
    /// The same markers, each only as far as the next one to the right. A stretch is cleared by getting there, whatever
    /// bases it leaves standing, or by clearing the course. That of the last marker is its whole stage.
    std::vector<StageReport> stretches;

    /// Null if the report has none from that marker.
    const StageReport* stretch(int marker) const;
    /// Impossible if any stage is, else undecided if any is.
    Verdict verdict() const;
};

/// After this many failures in a row the search has tried every width and depth that it has, and only repeats them.
inline constexpr int everyRetry = 10;

struct CheckOptions {
    std::uint32_t seed = 1;   ///< Of the games that are flown.
    bool terrainOnly = false; ///< Proofs only: what is not impossible is undecided.
    /// When the search gives up; the proofs are always finished. Without it, see `defaultTimeLimit`.
    std::optional<std::chrono::milliseconds> timeLimit;
    /// Replaces the clock, so that the report is the same on every machine: the search from each marker gives up
    /// after simulating this many ticks for each tick of its flight. An easy course takes about 30.
    /// A `timeLimit` that is given holds as well.
    std::optional<int> effort;
    /// A search also gives up when it has failed this often in a row at one place. See `everyRetry`.
    std::optional<int> patience;
    std::optional<int> marker;  ///< The report is on this marker alone.
    bool stretchesOnly = false; ///< It has no stage that goes on past another marker. Not with `terrainOnly`.
    int threads = 0;            ///< With the caller's; 0 is one for each core. No verdict or replay depends on it.
    Cancel cancel;              ///< Stops within milliseconds. The report is then incomplete and should be dropped.
    /// Told the share of the work that is done, 0 to 1, many times a second, on the thread that called `checkLevel`.
    std::function<void(double)> progress;
    /// Told all that is settled so far whenever there is more: stretches first, and the stages as they come.
    /// It is called on any of the threads, by one at a time, and not with `terrainOnly`.
    std::function<void(const CheckReport&)> settled;
};

/// Ten seconds, and one more for every 1,000 columns.
std::chrono::milliseconds defaultTimeLimit(const Level& level);

/// Gives a verdict for each marker of the course. It blocks until then, so call it off the interface thread.
CheckReport checkLevel(std::shared_ptr<const Level> level, const CheckOptions& options = {});

/// Checks a level as it is edited. It finds what changed by itself, searches again only for the verdicts that the
/// change can affect, and begins with the edited stretch. Use it from one thread at a time.
class Checker {
public:
    Checker();
    ~Checker();

    /// As `checkLevel`. What was settled before a cancel is kept for the next call.
    CheckReport check(std::shared_ptr<const Level> level, const CheckOptions& options = {});

private:
    struct Memory;
    std::unique_ptr<Memory> m_memory;
};

/// One sentence on a stage or a stretch, for any verdict.
Phrase describe(const StageReport& stage);

} // namespace sortie::flight
