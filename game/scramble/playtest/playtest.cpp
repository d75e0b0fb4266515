#include "game/scramble/playtest/playtest.h"

#include "game/scramble/flight/threads.h"
#include "game/scramble/playtest/figures.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

namespace sortie::playtest {
namespace {

constexpr int ticksBetweenLooks = 28; ///< At how far the flights have got.

/// Hands the flights of a stage to threads in batches, and gathers what came of them.
class StageRun {
public:
    StageRun(const SharedCourse& course, int marker, const PlaytestOptions& options)
        : m_course(course), m_stretch(*course, marker), m_options(options) {
        const int threads = flight::threadsFor(options.threads);
        // Each batch charts the stage anew, so they are large, except the first if somebody waits for it.
        constexpr int first = 8;
        constexpr int least = 8;
        // Each flight remembers all that it has destroyed.
        const int most = m_stretch.lastColumn - m_stretch.start.marker.column < 20'000 ? 50 : 16;
        const int size = std::clamp((options.flights + threads - 1) / threads, least, most);
        for (int next = 0; next < options.flights; next += next == 0 && options.interim ? first : size)
            m_batchStarts.push_back(next);
        m_shares.resize(m_batchStarts.size());
        m_threads = std::min(threads, static_cast<int>(m_batchStarts.size()));
        m_batchStarts.push_back(options.flights);
    }

    StageResult run() {
        std::vector<std::future<void>> helpers;
        for (int thread = 1; thread < m_threads; ++thread)
            helpers.push_back(std::async(std::launch::async, [this] { work(); }));
        work();
        for (auto& helper : helpers)
            helper.get();
        return figuresOf(m_stretch.start, m_options.skills, m_flown, m_fuel);
    }

private:
    bool stopped() const { return m_failed || m_options.cancel.requested(); }

    void work() {
        try {
            for (std::size_t batch = m_nextBatch++; batch < m_shares.size() && !stopped(); batch = m_nextBatch++)
                fly(batch);
        } catch (...) {
            m_failed = true;
            throw;
        }
    }

    void fly(std::size_t batch) {
        std::vector<FlightId> ids;
        for (const Skill skill : m_options.skills)
            for (int index = m_batchStarts[batch]; index < m_batchStarts[batch + 1]; ++index)
                ids.push_back({m_stretch.start.number, skill, index + 1, m_options.seed});
        Formation formation(m_course, m_stretch, ids, m_options.flown != nullptr);
        // Early figures come at ever longer intervals, since they take longer to make.
        int earlyLeg = 40;
        for (int leg = 1; formation.inTheAir() > 0; ++leg) {
            for (int tick = 0; tick < ticksBetweenLooks; ++tick) {
                if (stopped())
                    return;
                formation.fly(1);
            }
            const std::scoped_lock lock(m_mutex);
            const int first = m_stretch.start.marker.column;
            tellProgress(batch, 1.0 * (formation.cameraColumn() - first) / (m_stretch.lastColumn + 1 - first));
            if (leg == earlyLeg && batch == 0 && m_flown.empty() && m_options.interim) {
                StageResult early = figuresOf(m_stretch.start, m_options.skills, formation.flown(), formation.fuel());
                early.flownTo = formation.cameraColumn();
                m_options.interim(early);
                earlyLeg += earlyLeg / 2;
            }
        }
        gather(batch, formation);
    }

    void gather(std::size_t batch, const Formation& formation) {
        const std::scoped_lock lock(m_mutex);
        const std::vector<Flown> flown = formation.flown();
        m_flown.insert(m_flown.end(), flown.begin(), flown.end());
        for (std::size_t column = 0; column < formation.fuel().columns.size(); ++column)
            m_fuel.add(column, formation.fuel().columns[column]);
        for (std::size_t index = 0; m_options.flown && index < flown.size() && !stopped(); ++index)
            m_options.flown(flown[index].id, formation.replay(index));
        tellProgress(batch, 1);
        if (m_options.interim)
            m_options.interim(figuresOf(m_stretch.start, m_options.skills, m_flown, m_fuel));
    }

    void tellProgress(std::size_t batch, double share) {
        share = std::clamp(share, m_shares[batch], 1.0);
        m_done += (share - m_shares[batch]) * (m_batchStarts[batch + 1] - m_batchStarts[batch]);
        m_shares[batch] = share;
        if (m_options.progress)
            m_options.progress(std::min(m_done / m_options.flights, 1.0));
    }

    const SharedCourse& m_course;
    const Stretch m_stretch;
    const PlaytestOptions& m_options;
    std::vector<int> m_batchStarts; ///< Among the flights of each skill, with the end of the last.
    int m_threads = 1;
    std::atomic<std::size_t> m_nextBatch = 0;
    std::atomic<bool> m_failed = false;

    std::mutex m_mutex;           ///< For the rest, and for the callbacks.
    std::vector<double> m_shares; ///< How far each batch has got.
    double m_done = 0;
    std::vector<Flown> m_flown;
    FuelSums m_fuel;
};

} // namespace

StageResult playtestStage(const SharedCourse& course, int marker, const PlaytestOptions& options) {
    return StageRun(course, marker, options).run();
}

Replay replayOf(const SharedCourse& course, const FlightId& id, flight::Cancel cancel) {
    const Stretch stretch(*course, id.marker);
    Formation formation(course, stretch, std::span(&id, 1), true);
    while (formation.inTheAir() > 0 && !cancel.requested())
        formation.fly(ticksBetweenLooks);
    return formation.replay(0);
}

} // namespace sortie::playtest
