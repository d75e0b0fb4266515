#include "game/scramble/flight/search.h"

#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/turns.h"

#include <atomic>
#include <deque>
#include <mutex>
#include <numeric>
#include <thread>
#include <tuple>
#include <utility>

namespace sortie::flight {
namespace {

/// The quests of one marker. Only one thread at a time works on them.
struct StageWork {
    StageWork(const Expedition& expedition, Guides& shared, const StageReport& ownStretch, const StageReport& toTheEnd)
        : start(ownStretch.start),
          guides(*expedition.course, expedition.survey, ownStretch.start, expedition.options.cancel),
          stretch(expedition, guides, ownStretch, true) {
        if (ownStretch.finish && !expedition.options.stretchesOnly)
            longer.emplace(expedition, shared, toTheEnd, false);
    }
    Quest& whole() { return longer ? *longer : stretch; }
    bool isOver() const { return stretch.isOver() && (!longer || longer->isOver()); }
    int ticksToFly() const { return stretch.ticksToFly() + (longer ? longer->ticksToFly() : 0); }
    int ticksFlown() const { return stretch.ticksFlown() + (longer ? longer->ticksFlown() : 0); }

    Cell start;
    Guides guides;
    Quest stretch;
    std::optional<Quest> longer; ///< Unless the stretch goes to the end, or is all that is asked for.
    std::optional<StageReport> knownStretch;
    std::optional<StageReport> knownWhole;
    bool wholeWasTried = false;
    int ticksTold = 0;
};

class Search {
public:
    Search(const Expedition& expedition, const CheckReport& blank, Findings& findings)
        : m_expedition(expedition), m_options(expedition.options), m_findings(findings),
          m_guides(*expedition.course, expedition.survey, leftmostOf(blank), m_options.cancel),
          m_routes(blank.stages.size()), m_stretches(blank.stages.size()), m_stages(blank.stages.size()) {
        const auto known = [&](const StageReport& asked) {
            const StageReport* found = findings.find(asked);
            return found != nullptr ? std::optional(*found) : std::nullopt;
        };
        for (std::size_t index = 0; index < blank.stages.size(); ++index) {
            StageWork& work = m_work.emplace_back(expedition, m_guides, blank.stretches[index], blank.stages[index]);
            work.knownStretch = known(blank.stretches[index]);
            work.knownWhole = known(blank.stages[index]);
            m_ticksToFly += work.ticksToFly();
        }
    }

    CheckReport run() {
        for (const std::size_t index : editedFirst())
            m_turns.add([this, index](Readers& readers) { return tryStretch(index, readers); });
        if (std::ranges::any_of(m_work, [](const StageWork& work) { return work.longer && !work.knownWhole; }))
            m_turns.add([this](Readers&) {
                m_guides.toBase(finalBase(*m_expedition.course));
                return true;
            });
        m_turns.add([this](Readers&) { return measureReach(); });
        m_turns.workOff([this] { tellProgress(); });
        for (std::size_t index = 0; index < m_work.size(); ++index)
            m_turns.add([this, index](Readers& readers) { return flyOn(index, readers); });
        m_turns.workOff([this] { tellProgress(); });
        return settled();
    }

private:
    static Cell leftmostOf(const CheckReport& report) {
        return std::ranges::min(report.stages, {}, &StageReport::start).start;
    }

    std::vector<std::size_t> editedFirst() const {
        std::vector<std::size_t> order(m_work.size());
        std::iota(order.begin(), order.end(), 0);
        const int edited = m_expedition.course->markers.numberAt(m_findings.editedColumn());
        std::ranges::sort(order, {}, [&](std::size_t index) {
            return std::tuple(m_work[index].knownStretch.has_value(), m_work[index].stretch.report().marker != edited,
                              index);
        });
        return order;
    }

    bool tryStretch(std::size_t index, Readers& readers) {
        StageWork& work = m_work[index];
        if (work.knownStretch)
            work.stretch.adopt(*work.knownStretch);
        const int marker = work.stretch.report().marker;
        while (!work.stretch.isOver() && !work.stretch.isStuck()) {
            work.stretch.takeTurn(readers, m_findings.routeFrom(marker));
            note(index);
        }
        note(index);
        m_routes[index] = work.stretch.takeRoute();
        if (isVeryLong(*m_expedition.course) && work.stretch.report().verdict == Verdict::Clearable)
            m_findings.keepRoute(marker, m_routes[index]);
        return true;
    }

    bool measureReach() {
        std::vector<int> reach;
        reach.reserve(m_work.size());
        for (const StageWork& work : m_work)
            reach.push_back(m_expedition.survey.flightsFrom(work.start).reach(m_expedition.course->terrain.columns()));
        const std::lock_guard lock(m_reportMutex);
        m_reach = std::move(reach);
        if (std::ranges::any_of(m_stages, [](const auto& stage) { return stage.has_value(); }))
            tellSettled();
        return true;
    }

    /// A search that goes well keeps its thread, so that few hold their memory at once.
    bool flyOn(std::size_t index, Readers& readers) {
        StageWork& work = m_work[index];
        do
            takeTurn(index, readers);
        while (!work.isOver() && !work.stretch.isStruggling() && !work.whole().isStruggling() &&
               !m_options.cancel.requested());
        return work.isOver();
    }

    void takeTurn(std::size_t index, Readers& readers) {
        StageWork& work = m_work[index];
        if (work.longer && work.knownWhole)
            work.longer->adopt(*std::exchange(work.knownWhole, std::nullopt));
        if (!work.stretch.isOver())
            work.stretch.takeTurn(readers, {});
        if (work.longer && work.stretch.report().obstacle)
            work.longer->prove();
        if (work.longer && !work.longer->isOver())
            work.longer->takeTurn(readers, m_routes);
        // The whole flight may have found a way that the stretch's own search has not.
        const bool stretchIsOpen = work.stretch.report().verdict == Verdict::Undecided;
        if (work.longer && work.longer->isOver() && stretchIsOpen && !std::exchange(work.wholeWasTried, true))
            work.stretch.tryFlight(*work.longer->report().bestFlight);
        note(index);
    }

    /// Passes on what a turn has brought.
    void note(std::size_t index) {
        StageWork& work = m_work[index];
        const int flown = std::max(work.ticksFlown(), work.ticksTold);
        m_ticksFlown += flown - std::exchange(work.ticksTold, flown);
        tellProgress();

        const std::lock_guard lock(m_reportMutex);
        const auto settles = [&](const Quest& quest, std::optional<StageReport>& slot) {
            if (!quest.isOver() || m_options.cancel.requested() || (slot && slot->verdict == quest.report().verdict))
                return false;
            slot = quest.report();
            m_findings.keep(*slot);
            return true;
        };
        const bool stretchIsNew = settles(work.stretch, m_stretches[index]);
        if ((!work.whole().report().finish && settles(work.whole(), m_stages[index])) || stretchIsNew)
            tellSettled();
    }

    CheckReport settled() const {
        CheckReport report;
        for (std::size_t index = 0; index < m_work.size(); ++index) {
            if (const auto& stretch = m_stretches[index])
                report.stretches.push_back(*stretch);
            if (const auto& stage = m_stages[index]; stage && !m_reach.empty())
                report.stages.emplace_back(*stage).reach = m_reach[index];
        }
        return report;
    }

    void tellSettled() const {
        if (m_options.settled && !m_options.cancel.requested())
            m_options.settled(settled());
    }

    void tellProgress() const {
        if (m_options.progress && std::this_thread::get_id() == m_caller)
            m_options.progress(static_cast<double>(m_ticksFlown) / m_ticksToFly);
    }

    const Expedition& m_expedition;
    const CheckOptions& m_options;
    Findings& m_findings;
    Guides m_guides;
    std::deque<StageWork> m_work;
    std::vector<std::shared_ptr<const Route>> m_routes;
    std::thread::id m_caller = std::this_thread::get_id();
    Turns m_turns{m_options.threads, m_options.cancel};
    int m_ticksToFly = 0;
    std::atomic<int> m_ticksFlown = 0;

    std::mutex m_reportMutex; ///< Also for the findings' reports.
    std::vector<std::optional<StageReport>> m_stretches;
    std::vector<std::optional<StageReport>> m_stages;
    std::vector<int> m_reach;
};

} // namespace

CheckReport searchFlights(const Expedition& expedition, const CheckReport& blank, Findings& findings) {
    return Search(expedition, blank, findings).run();
}

} // namespace sortie::flight
