#include "game/scramble/repair/repair.h"

#include "game/scramble/flight/course_ends.h"
#include "game/scramble/repair/cures.h"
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
        : m_options(options), m_draft(std::make_shared<const Level>(level), options.cancel),
          m_ownStretch(options.ownStretch),
          m_deadline(Clock::now() + options.timeLimit.value_or(2 * flight::defaultTimeLimit(level))) {}

    std::optional<Repair> run() {
        bool hasNewIdea = true;
        for (int effort = firstEffort; cureAll(); effort = std::min(effort * 3 / 2, greatestEffort)) {
            Repair repair = m_draft.repair();
            const bool seemsSound = repair.changes.empty() && !isSuspect() && !flagshipMayMove();
            const bool isLastTry = seemsSound || !hasNewIdea;
            const auto failure = fly(isLastTry ? std::nullopt : std::optional(effort));
            if (m_options.cancel.requested())
                break;
            if (!failure)
                return withFewerTanks(std::move(repair));
            hasNewIdea = learnFrom(*failure, repair);
            if (!hasNewIdea && isLastTry)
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
        if (cureAll() && m_draft.repair().changes.size() < flown.changes.size() && !fly(firstEffort / 2))
            flown = m_draft.repair();
        return m_options.cancel.requested() ? std::nullopt : std::optional(std::move(flown));
    }

    /// From left to right, since what cures one flight often cures those that start after it.
    std::vector<Stage> starts() const {
        std::vector<Stage> all = Stages(flight::startsOf(m_draft.course())).all();
        std::erase_if(all, [&](const Stage& start) { return m_options.marker.value_or(start.number) != start.number; });
        return all;
    }

    /// Makes a new draft.
    bool cureAll() {
        m_draft.startOver();
        if (m_movesFlagship)
            m_draft.apply(moveFlagship(m_draft.course()), Reason::Base);
        for (const Stage& first : starts()) {
            const auto start = [&] { return m_draft.course().startOf(first.number); };
            while (const std::optional<flight::Obstacle> obstacle = obstacleFrom(start()))
                if (isOver() || !m_draft.apply(cureFor(start(), *obstacle), obstacle->reason))
                    return false;
            for (const DrySpell& spell : m_drySpells)
                if (spell.marker == first.number)
                    m_draft.apply(addTankBefore(m_draft, start(), spell.column), Reason::Fuel);
        }
        return !isOver();
    }

    std::optional<flight::Obstacle> obstacleFrom(const Stage& start) {
        if (const auto finish = flight::stageAfter(m_draft.course(), start.marker); finish && m_ownStretch) {
            std::optional<flight::Obstacle> obstacle =
                m_draft.survey().obstacleFrom(start, flight::finishLineOf(finish));
            if (!obstacle || obstacle->reason != Reason::Fuel)
                return obstacle;
            m_ownStretch = false;
        }
        std::optional<flight::Obstacle> obstacle = m_draft.survey().obstacleFrom(start);
        return obstacle || !m_heedsSuspicions ? obstacle : suspectedObstacle(m_draft, start);
    }

    bool isSuspect() {
        return std::ranges::any_of(starts(),
                                   [&](const Stage& start) { return suspectedObstacle(m_draft, start).has_value(); });
    }

    bool flagshipMayMove() const { return !m_movesFlagship && !moveFlagship(m_draft.course()).cells.empty(); }

    Cure cureFor(const Stage& start, const flight::Obstacle& obstacle) {
        if (obstacle.reason == Reason::Fuel)
            return addTanks(m_draft, start, m_glide);
        if (obstacle.reason == Reason::Base) {
            // No digging helps a start that is too close.
            const scramble::Course& course = m_draft.course();
            const bool flagship = flight::isFlagship(course, obstacle.place);
            Cure cure = flagship ? Cure() : carve(m_draft, start, obstacle, m_doubts);
            const int runUp = (flagship ? course.rules.range() : 3 * shipWidth) / cellWidth;
            return cure.cells.empty() ? moveStart(m_draft, start, obstacle.place.column - runUp) : cure;
        }
        Cure cure = carve(m_draft, start, obstacle, m_doubts);
        constexpr int shipColumns = shipWidth / cellWidth + 2;
        constexpr std::size_t cellsOfAMove = 2;
        const bool walledIn = obstacle.place.column <= start.marker.column + shipColumns;
        if (!walledIn || (!cure.cells.empty() && cure.cells.size() <= cellsOfAMove))
            return cure;
        // Only a start in the rock may move on past it.
        Cure move = moveStart(m_draft, start, obstacle.reason == Reason::Start ? maxColumns : start.marker.column);
        return move.cells.empty() ? cure : move;
    }

    /// The leftmost flight that fails. The stretches go first, since every flight through one would fail there too.
    std::optional<flight::StageReport> fly(std::optional<int> effort) {
        // Without an effort, half the time is kept for what its failure teaches.
        const Clock::time_point end = effort ? m_deadline : m_deadline - (m_deadline - Clock::now()) / 2;
        std::optional<flight::StageReport> failure = firstFailure(true, effort, end);
        return failure || m_ownStretch ? failure : firstFailure(false, effort, end);
    }

    std::optional<flight::StageReport> firstFailure(bool ofStretches, std::optional<int> effort,
                                                    Clock::time_point end) {
        const flight::CheckReport report = m_checker.check(
            m_draft.course().level, {.timeLimit = std::chrono::ceil<std::chrono::milliseconds>(end - Clock::now()),
                                     .effort = effort,
                                     .patience = m_options.timeLimit ? std::nullopt : std::optional(flight::everyRetry),
                                     .marker = m_options.marker,
                                     .stretchesOnly = ofStretches,
                                     .threads = m_options.threads,
                                     .cancel = m_options.cancel});
        for (const Stage& start : starts())
            for (const flight::StageReport& stage : ofStretches ? report.stretches : report.stages)
                if (stage.marker == start.number && stage.verdict != flight::Verdict::Clearable)
                    return stage;
        return std::nullopt;
    }

    /// False if all that is left to try is more effort.
    bool learnFrom(const flight::StageReport& failure, const Repair& repair) {
        if (!m_heedsSuspicions && isSuspect()) {
            m_heedsSuspicions = true;
            return true;
        }
        const scramble::Course& course = m_draft.course();
        if (flagshipMayMove() && failure.searchedTo >= course.bases.back().column - course.rules.range() / cellWidth) {
            m_movesFlagship = true;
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

    const RepairOptions& m_options;
    Draft m_draft;
    flight::Checker m_checker;
    bool m_ownStretch;
    Clock::time_point m_deadline;
    Doubts m_doubts;
    std::vector<DrySpell> m_drySpells;
    int m_glide = 0;
    bool m_heedsSuspicions = false;
    bool m_movesFlagship = false;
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
