#include "editor/check/playtest_runner.h"

#include "game/scramble/flight/shared_course.h"

#include <algorithm>

namespace sortie {
namespace {

/// Fewer on a very long level, which would otherwise keep a core busy for many minutes.
int flightsFor(const Level& level) {
    return std::clamp(500'000 / std::max(level.columns(), 1), 5, playtest::PlaytestOptions().flights);
}

} // namespace

PlaytestRunner::PlaytestRunner(const Document& document, const CheckRunner& check)
    : m_document(document), m_check(check) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &PlaytestRunner::run);
    connect(&check, &CheckRunner::changed, this, &PlaytestRunner::followCheck);
    connect(&document, &Document::changed, this, [this] {
        m_done = false;
        m_crashWork.cancel();
        bool anyCurrent = false;
        for (auto& [marker, figures] : m_stages)
            anyCurrent = std::exchange(figures.current, false) || anyCurrent;
        if (anyCurrent)
            emit changed();
    });
    connect(&document, &Document::replaced, this, [this] { keepOnly({}); });
}

void PlaytestRunner::setActive(bool active) {
    m_active = active;
    followCheck();
}

const PlaytestRunner::Figures* PlaytestRunner::stage(int marker) const {
    const auto found = m_stages.find(marker);
    return found == m_stages.end() ? nullptr : &found->second;
}

void PlaytestRunner::followCheck() {
    using State = CheckRunner::State;
    const State state = m_check.state();
    if (!m_active || state == State::Unchecked || state == State::Waiting) {
        m_pause.stop();
        m_work.cancel();
        if (std::exchange(m_busy, false))
            emit changed();
    } else if (!m_done && !m_busy && (state == State::Done || !m_pause.isActive())) {
        // A search that is stuck does not hold the players up.
        m_pause.start(state == State::Done ? 100 : 400);
    }
}

void PlaytestRunner::keepOnly(const Fingerprints& fingerprints) {
    std::erase_if(m_stages, [&](const auto& entry) { return !fingerprints.contains(entry.first); });
    for (auto& [marker, figures] : m_stages)
        figures.current = figures.fingerprint == fingerprints.at(marker);
    emit changed();
}

void PlaytestRunner::run() {
    Fingerprints known;
    for (const auto& [marker, figures] : m_stages)
        known[marker] = figures.complete ? figures.fingerprint : 0;
    m_busy = true;
    m_work.start([this, known, level = m_document.snapshot()](flight::Cancel cancel, const auto& reply) {
        const auto course = flight::sharedCourseOf(level);
        Fingerprints now;
        for (const int marker : playtest::markersOf(*course))
            now[marker] = playtest::fingerprintOf(*course, marker);
        reply([this, now] { keepOnly(now); });

        // The furthest stage that an edit touched is the edited one: those before it only look into it.
        std::vector<int> wanted;
        for (const auto& [marker, fingerprint] : now)
            if (!known.contains(marker) || known.at(marker) != fingerprint)
                wanted.insert(known.contains(marker) ? wanted.begin() : wanted.end(), marker);
        const auto show = [&](int marker, Figures figures) {
            figures.fingerprint = now.at(marker);
            reply([this, marker, figures] {
                m_stages[marker] = figures;
                emit changed();
            });
        };
        for (const int marker : wanted) {
            const playtest::StageResult result = playtest::playtestStage(
                course, marker,
                {.flights = flightsFor(*level),
                 .threads = BackgroundWork::spareThreads(),
                 .cancel = cancel,
                 .interim = [&](const playtest::StageResult& soFar) { show(marker, {soFar}); }});
            show(marker,
                 {.result = result, .unfairness = playtest::findUnfairness(course, marker, cancel), .complete = true});
        }
        reply([this] {
            m_busy = false;
            m_done = true;
            emit changed();
        });
    });
}

std::vector<Problem> PlaytestRunner::problems() const {
    std::vector<playtest::Unfairness> found;
    for (const auto& [marker, figures] : m_stages)
        if (figures.current)
            found.push_back(figures.unfairness);
    return playtest::problemsOf(found);
}

void PlaytestRunner::findCrash(int marker) {
    const Figures* figures = stage(marker);
    if (figures == nullptr || !figures->current || !figures->result.worst)
        return;
    m_crashWork.start([this, typical = figures->result.worst->typical,
                       level = m_document.snapshot()](flight::Cancel cancel, const auto& reply) {
        reply([this, replay = playtest::replayOf(flight::sharedCourseOf(level), typical, cancel)] {
            emit crashFound(replay);
        });
    });
}

} // namespace sortie
