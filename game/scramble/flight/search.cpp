#include "game/scramble/flight/search.h"

#include "game/scramble/flight/autopilot.h"

#include <future>
#include <thread>

namespace sortie::flight {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int ticksPerTurn = 100'000;
constexpr std::chrono::milliseconds progressInterval{50};

/// The replay of a trail, if it clears a game that shares nothing with the search.
std::shared_ptr<const Replay> confirmed(const Trail& trail, const Setup& setup, Cancel cancel) {
    auto replay = std::make_shared<Replay>(Replay{std::string(scramble::gameId), setup});
    trail.writeTo(*replay);
    scramble::Scramble game(setup);
    InputTape tape(replay->inputs);
    for (auto input = tape.next(); input && !cancel.requested(); input = tape.next())
        game.step(*input);
    replay->result = game.status().outcome;
    return replay->result->cleared && replay->result->deaths == 0 ? replay : nullptr;
}

class Search {
public:
    Search(const scramble::Course& course, std::span<StageReport> stages, const CheckOptions& options,
           Clock::time_point deadline)
        : m_options(options), m_deadline(deadline), m_guides(course, options.cancel) {
        for (StageReport& stage : stages) {
            if (stage.verdict != Verdict::Undecided)
                continue;
            const Setup setup{.seed = options.seed, .level = course.level, .marker = stage.marker};
            auto pilot = std::make_unique<Autopilot>(course, m_guides, setup);
            m_ticksToFly += pilot->ticksToFly();
            m_waiting.push_back({&stage, setup, std::move(pilot)});
        }
    }

    void run() {
        const int cores =
            m_options.threads > 0 ? m_options.threads : static_cast<int>(std::thread::hardware_concurrency());
        std::vector<std::future<void>> others(std::max(std::min(cores, static_cast<int>(m_waiting.size())) - 1, 0));
        for (auto& other : others)
            other = std::async(std::launch::async, [this] { work(false); });
        work(true);
        for (auto& other : others) {
            while (other.wait_for(progressInterval) != std::future_status::ready)
                tellProgress();
            other.get();
        }
    }

private:
    struct Job {
        StageReport* stage;
        Setup setup;
        std::unique_ptr<Autopilot> pilot;
    };

    void work(bool tellsProgress) {
        Readers readers;
        for (auto job = swapJob(std::nullopt); job;) {
            const bool finished = takeTurn(*job, readers);
            job = swapJob(finished ? std::nullopt : std::move(job));
            if (tellsProgress)
                tellProgress();
        }
    }

    /// Queues a job, if any, and takes the one that has waited longest.
    std::optional<Job> swapJob(std::optional<Job> job) {
        const std::lock_guard lock(m_mutex);
        if (job)
            m_waiting.push_back(std::move(*job));
        if (m_waiting.empty())
            return std::nullopt;
        Job next = std::move(m_waiting.front());
        m_waiting.pop_front();
        return next;
    }

    /// True when the job is over.
    bool takeTurn(Job& job, Readers& readers) {
        Autopilot& pilot = *job.pilot;
        const int flownBefore = pilot.ticksFlown();
        const std::int64_t turnEnd = pilot.ticksSimulated() + ticksPerTurn;
        bool finished = false;
        while (!finished && pilot.ticksSimulated() < turnEnd) {
            pilot.advance(readers);
            finished = pilot.solution() || givesUp(pilot);
        }
        m_ticksFlown += (finished ? pilot.ticksToFly() : pilot.ticksFlown()) - flownBefore;
        if (!finished)
            return false;
        if (pilot.solution())
            job.stage->replay = confirmed(*pilot.solution(), job.setup, m_options.cancel);
        if (job.stage->replay) {
            job.stage->verdict = Verdict::Clearable;
        } else {
            job.stage->setbacks = pilot.setbacks();
            job.stage->searchedTo = pilot.furthestColumn();
        }
        return true;
    }

    bool givesUp(const Autopilot& pilot) const {
        // A short flight can hold as hard a spot as a long one.
        constexpr int shortestFlight = 2000;
        if (m_options.cancel.requested())
            return true;
        if (m_options.effort)
            return pilot.ticksSimulated() >=
                   std::int64_t{*m_options.effort} * std::max(pilot.ticksToFly(), shortestFlight);
        return Clock::now() >= m_deadline;
    }

    void tellProgress() const {
        if (m_options.progress)
            m_options.progress(static_cast<double>(m_ticksFlown) / m_ticksToFly);
    }

    const CheckOptions& m_options;
    Clock::time_point m_deadline;
    Guides m_guides;
    std::mutex m_mutex;
    std::deque<Job> m_waiting;
    int m_ticksToFly = 0;
    std::atomic<int> m_ticksFlown = 0;
};

} // namespace

void searchFlights(const scramble::Course& course, std::span<StageReport> stages, const CheckOptions& options,
                   Clock::time_point deadline) {
    if (std::any_of(stages.begin(), stages.end(), [](const auto& each) { return each.verdict == Verdict::Undecided; }))
        Search(course, stages, options, deadline).run();
}

} // namespace sortie::flight
