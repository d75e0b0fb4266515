#include "game/scramble/flight/quest.h"

#include "game/scramble/flight/course_ends.h"

#include <utility>

namespace sortie::flight {
namespace {

constexpr int ticksPerTurn = 50'000;
/// After this many failures in a row a proof is sought, and a flight that has one against it is left as it is.
constexpr int failuresBorne = 3;

int ticksBetween(const scramble::Course& course, Cell start, int finishX) {
    const auto base = finalStandingBase(course);
    const int end = std::min(base ? (base->column + 1) * cellWidth : course.rightEdge(), finishX);
    return std::max((end - shipStart(start).x) / scramble::cameraSpeed, 1);
}

} // namespace

Quest::Quest(const Expedition& expedition, Guides& guides, StageReport report, bool leads)
    : m_expedition(expedition), m_guides(guides), m_report(std::move(report)),
      m_setup{.seed = expedition.options.seed, .level = expedition.course->level, .marker = m_report.marker},
      m_finishX(finishLineOf(m_report.finish)),
      m_ticksToFly(ticksBetween(*expedition.course, m_report.start, m_finishX)), m_leads(leads) {}

void Quest::adopt(const StageReport& earlier) {
    const Trial trial = trialOf(earlier.bestFlight->inputs);
    if (trial.replay->result != earlier.bestFlight->result)
        return;
    m_report = earlier;
    endWith(trial);
}

void Quest::tryFlight(const Replay& flight) {
    if (const Trial trial = trialOf(flight.inputs); trial.arrived)
        endWith(trial);
}

void Quest::takeTurn(Readers& readers, Routes routes) {
    const scramble::Course& course = *m_expedition.course;
    if (!m_pilot) {
        // Short of the edge, which would send the ship back.
        const int lastX = course.rightEdge() - scramble::cameraSpeed - scramble::acceleration;
        const int finishX =
            m_report.obstacle ? std::min({m_expedition.survey.flightsFrom(m_report.start).furthest.x, lastX, m_finishX})
                              : m_finishX;
        m_pilot = std::make_unique<Autopilot>(course, m_guides, m_setup, finishX);
    }
    for (const std::int64_t turnEnd = m_pilot->ticksSimulated() + ticksPerTurn; m_pilot->ticksSimulated() < turnEnd;) {
        m_pilot->advance(readers, routes);
        if (m_pilot->hasArrived() || givesUp())
            return finish();
        if (!m_proofSought && (m_pilot->failures() >= failuresBorne || m_pilot->doubtsTheWay()))
            return prove();
    }
}

void Quest::prove() {
    if (m_over || std::exchange(m_proofSought, true))
        return;
    m_report.obstacle = m_expedition.survey.obstacleFrom({m_report.marker, m_report.start}, m_finishX);
    // It was making for a goal that is not to be had.
    if (m_report.obstacle && m_report.obstacle->reason != Reason::Fuel)
        m_pilot.reset();
}

bool Quest::isStuck() const {
    constexpr std::int64_t easyEffort = 60;
    return m_pilot && m_pilot->ticksSimulated() > easyEffort * m_pilot->ticksFlown() + 2 * ticksPerTurn;
}

bool Quest::isStruggling() const {
    return isStuck() || (m_pilot && m_pilot->isInTrouble() && m_pilot->failures() >= failuresBorne);
}

std::shared_ptr<const Route> Quest::takeRoute() {
    if (m_pilot)
        trialOf(m_pilot->bestInputs());
    m_leads = false;
    return std::move(m_route);
}

int Quest::ticksFlown() const {
    return m_over ? m_ticksToFly : m_pilot ? std::min(m_pilot->ticksFlown(), m_ticksToFly) : 0;
}

Trial Quest::trialOf(std::vector<Hold> inputs) {
    if (m_leads)
        m_route = std::make_shared<Route>(shipStart(m_report.start).x, m_ticksToFly);
    return tryOut(m_expedition.course, m_setup, std::move(inputs), m_finishX, m_route.get(),
                  m_expedition.options.cancel);
}

bool Quest::givesUp() const {
    // A short flight can hold as hard a spot as a long one.
    constexpr int shortestFlight = 2000;
    const CheckOptions& options = m_expedition.options;
    if (options.cancel.requested() || (m_report.obstacle && m_pilot->failures() >= failuresBorne))
        return true;
    if (options.patience && m_pilot->failures() >= *options.patience)
        return true;
    if (options.effort &&
        m_pilot->ticksSimulated() >= std::int64_t{*options.effort} * std::max(m_ticksToFly, shortestFlight))
        return true;
    return (options.timeLimit || !options.effort) && std::chrono::steady_clock::now() >= m_expedition.deadline;
}

void Quest::finish() {
    const Trial trial = trialOf(m_pilot->bestInputs());
    m_report.setbacks = m_pilot->setbacks();
    m_report.searchedTo = m_pilot->furthestColumn();
    if (!trial.arrived)
        prove();
    endWith(trial);
}

void Quest::endWith(const Trial& trial) {
    m_report.verdict = trial.arrived       ? Verdict::Clearable
                       : m_report.obstacle ? Verdict::Impossible
                                           : Verdict::Undecided;
    m_report.bestFlight = trial.replay;
    m_report.tightest = trial.tightest;
    m_report.replay = trial.arrived ? trial.replay : nullptr;
    if (m_report.verdict != Verdict::Undecided) {
        m_report.setbacks.clear();
        m_report.searchedTo.reset();
    }
    m_pilot.reset();
    m_over = true;
}

} // namespace sortie::flight
