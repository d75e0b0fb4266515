#include "game/scramble/repair/repair.h"

#include "game/scramble/flight/course_ends.h"
#include "game/scramble/repair/draft.h"
#include "game/scramble/repair/suspicion.h"

#include <algorithm>
#include <cstdlib>

namespace sortie::repair {
namespace {

using flight::Reason;
using Clock = std::chrono::steady_clock;

/// As in CheckOptions, for the first draft. Each later one gets half as much again.
constexpr int firstEffort = 120;
constexpr int greatestEffort = 20'000;
/// How far the camera moves while a ship falls from the top of the field.
constexpr int longGlide = shipMaxY * scramble::cameraSpeed / scramble::fallSpeed;

/// Cures what the proofs find, has the autopilot fly the result, and starts again with what a failure has taught.
class Mender {
public:
    Mender(const Level& level, const RepairOptions& options)
        : m_level(level), m_options(options), m_ownStretch(options.ownStretch),
          m_deadline(Clock::now() + options.timeLimit.value_or(2 * flight::defaultTimeLimit(level))) {}

    std::optional<Repair> run() {
        for (int effort = firstEffort; !isOver(); effort = std::min(effort * 3 / 2, greatestEffort)) {
            Draft draft(m_level, m_options.cancel);
            if (!cureAll(draft))
                break;
            Repair repair = draft.repair();
            const bool seemsSound = repair.changes.empty() && !isSuspect(draft.course());
            const auto failure = fly(draft.course(), seemsSound ? std::nullopt : std::optional(effort));
            if (m_options.cancel.requested())
                break;
            if (!failure)
                return withFewerTanks(std::move(repair));
            if (!learnFrom(*failure, draft.course(), repair) && repair.changes.empty())
                break;
        }
        return std::nullopt;
    }

private:
    struct DrySpell {
        int marker;
        int column;
    };

    bool isOver() const { return m_options.cancel.requested() || Clock::now() >= m_deadline; }

    /// Tanks are first counted so that the engine never stops. A glide may save one.
    std::optional<Repair> withFewerTanks(Repair flown) {
        if (std::ranges::count(flown.changes, Reason::Fuel, &Change::reason) == 0)
            return flown;
        m_glide = longGlide;
        Draft draft(m_level, m_options.cancel);
        if (cureAll(draft) && draft.repair().changes.size() < flown.changes.size() &&
            !fly(draft.course(), firstEffort / 2))
            flown = draft.repair();
        return m_options.cancel.requested() ? std::nullopt : std::optional(std::move(flown));
    }

    /// From left to right, since what cures one flight often cures those that start after it.
    std::vector<Stage> startsIn(const scramble::Course& course) const {
        std::vector<Stage> starts = Stages(flight::startsOf(course)).all();
        std::erase_if(starts,
                      [&](const Stage& start) { return m_options.marker.value_or(start.number) != start.number; });
        return starts;
    }

    bool cureAll(Draft& draft) {
        for (const Stage& first : startsIn(draft.course())) {
            const auto start = [&] { return draft.course().startOf(first.number); };
            while (const std::optional<flight::Obstacle> obstacle = obstacleIn(draft, start()))
                if (isOver() || !draft.apply(cureFor(draft.course(), start(), *obstacle), obstacle->reason))
                    return false;
            for (const DrySpell& spell : m_drySpells)
                if (spell.marker == first.number)
                    draft.apply(addTankBefore(draft.course(), start(), spell.column, m_options.cancel), Reason::Fuel);
        }
        return !isOver();
    }

    std::optional<flight::Obstacle> obstacleIn(Draft& draft, const Stage& start) {
        if (const auto finish = flight::stageAfter(draft.course(), start.marker); finish && m_ownStretch) {
            std::optional<flight::Obstacle> obstacle = draft.obstacleBefore(start, flight::finishLineOf(finish));
            if (!obstacle || obstacle->reason != Reason::Fuel)
                return obstacle;
            m_ownStretch = false;
        }
        std::optional<flight::Obstacle> obstacle = draft.obstacleFrom(start);
        return obstacle || !m_heedsSuspicions ? obstacle : suspectedObstacle(draft.course(), start, m_options.cancel);
    }

    bool isSuspect(const scramble::Course& course) const {
        return std::ranges::any_of(startsIn(course), [&](const Stage& start) {
            return suspectedObstacle(course, start, m_options.cancel).has_value();
        });
    }

    Cure cureFor(const scramble::Course& course, const Stage& start, const flight::Obstacle& obstacle) const {
        const flight::Cancel cancel = m_options.cancel;
        if (obstacle.reason == Reason::Fuel)
            return addTanks(course, start, m_glide, cancel);
        if (obstacle.reason == Reason::Base) {
            // No digging helps a start that is too close.
            const bool flagship = flight::isFlagship(course, obstacle.place);
            Cure cure = flagship ? Cure() : carve(course, start, obstacle, m_doubts, cancel);
            const int runUp = (flagship ? course.rules.range() : 3 * shipWidth) / cellWidth;
            return cure.cells.empty() ? moveStart(course, start, obstacle.place.column - runUp, cancel) : cure;
        }
        Cure cure = carve(course, start, obstacle, m_doubts, cancel);
        constexpr int shipColumns = shipWidth / cellWidth + 2;
        constexpr std::size_t cellsOfAMove = 2;
        const bool walledIn = obstacle.place.column <= start.marker.column + shipColumns;
        if (!walledIn || (!cure.cells.empty() && cure.cells.size() <= cellsOfAMove))
            return cure;
        // Only a start in the rock may move on past it.
        Cure move =
            moveStart(course, start, obstacle.reason == Reason::Start ? maxColumns : start.marker.column, cancel);
        return move.cells.empty() ? cure : move;
    }

    /// The leftmost flight that fails. Without an effort it is a flight check of the level as it came.
    std::optional<flight::StageReport> fly(const scramble::Course& course, std::optional<int> effort) const {
        const auto timeLeft = std::chrono::ceil<std::chrono::milliseconds>(m_deadline - Clock::now());
        const flight::CheckReport report =
            flight::checkLevel(course.level, {.timeLimit = effort ? timeLeft : timeLeft / 2,
                                              .effort = effort,
                                              .threads = m_options.threads,
                                              .cancel = m_options.cancel});
        for (const Stage& start : startsIn(course))
            for (const flight::StageReport& stage : m_ownStretch ? report.stretches : report.stages)
                if (stage.marker == start.number && stage.verdict != flight::Verdict::Clearable)
                    return stage;
        return std::nullopt;
    }

    /// False if all that is left to try is more effort.
    bool learnFrom(const flight::StageReport& failure, const scramble::Course& course, const Repair& repair) {
        if (!m_heedsSuspicions && isSuspect(course)) {
            m_heedsSuspicions = true;
            return true;
        }
        if (failure.setbacks.empty())
            return false;
        const flight::Setback& worst = *std::ranges::max_element(failure.setbacks, {}, &flight::Setback::attempts);
        if (worst.loss == flight::Loss::Fuel) {
            m_ownStretch = false;
            m_drySpells.push_back({failure.marker, worst.place.column});
            return true;
        }
        constexpr int nearColumns = 20;
        bool learnt = false;
        for (const Change& change : repair.changes) {
            if (solidOf(change.from) != Solid::None &&
                std::abs(change.cell.column - worst.place.column) <= nearColumns) {
                ++m_doubts[change.cell];
                learnt = true;
            }
        }
        return learnt;
    }

    const Level& m_level;
    const RepairOptions& m_options;
    bool m_ownStretch;
    Clock::time_point m_deadline;
    Doubts m_doubts;
    std::vector<DrySpell> m_drySpells;
    int m_glide = 0;
    bool m_heedsSuspicions = false;
};

} // namespace

Level Repair::appliedTo(Level level) const {
    for (const Change& change : changes)
        level.set(change.cell, change.to);
    return level;
}

std::optional<Repair> findRepair(const Level& level, const RepairOptions& options) {
    return Mender(level, options).run();
}

} // namespace sortie::repair
