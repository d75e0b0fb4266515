#include "game/scramble/flight/autopilot.h"

#include "game/scramble/flight/beam.h"
#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/crashes.h"

#include <utility>

namespace sortie::flight {
namespace {

constexpr int manoeuvreWidth = manoeuvreTicks * scramble::cameraSpeed;
static_assert(Trail::room == legTicks && legWidth % manoeuvreWidth == 0);
constexpr std::size_t checkpointsKept = 256;
constexpr std::size_t attemptsPerCheckpoint = 12;
constexpr std::size_t actorsPerCheckpoint = 1000;
constexpr std::size_t actorsPerBeam = 12'000;
constexpr std::size_t setbacksKept = 5;
constexpr int pastColumns = legWidth / cellWidth; ///< A setback this far behind has been overcome.

constexpr int thriftyWidth = 2;

/// How the search answers the nth failure in a row: the beam's width, and how many checkpoints it goes back after
/// a crash and after running dry.
struct Retry {
    int width;
    std::size_t afterCrash;
    std::size_t afterFuel;
};
constexpr std::array<Retry, everyRetry> retries{{{3, 0, 0},
                                                 {8, 1, 12},
                                                 {16, 2, 20},
                                                 {32, 3, 32},
                                                 {24, 6, 64},
                                                 {96, 4, 24},
                                                 {32, 16, checkpointsKept},
                                                 {256, 5, 24},
                                                 {96, 32, checkpointsKept},
                                                 {512, 8, 32}}};
constexpr int retriesRepeated = 5;

const Retry& retryAfter(int failures) {
    constexpr int count = static_cast<int>(retries.size());
    return retries[failures < count ? failures : count - retriesRepeated + (failures - count) % retriesRepeated];
}

/// Each attempt has a copy of every actor. In a field that is crammed with them, fewer are kept.
std::size_t attemptsAfforded(const Attempt& attempt, std::size_t wanted, std::size_t actorsInAll) {
    constexpr std::size_t crowd = 160;
    const std::size_t actors = attempt.game.actors().size();
    return actors <= crowd ? wanted : std::min(wanted, actorsInAll / actors + 1);
}

bool isFurther(const Attempt& one, const Attempt& other) {
    return std::pair(other.game.basesStanding(), one.game.camera()) >
           std::pair(one.game.basesStanding(), other.game.camera());
}

/// Copies of the game then share no counter with those on other threads.
std::shared_ptr<const scramble::Course> borrowed(const scramble::Course& course) {
    return {std::shared_ptr<void>(), &course};
}

} // namespace

Autopilot::Autopilot(const scramble::Course& course, Guides& guides, const Setup& setup, int finishX)
    : m_course(course), m_guides(guides), m_finishX(finishX), m_takeOff{{borrowed(course), setup}},
      m_passStart(m_takeOff), m_random(setup.seed), m_best(m_takeOff),
      m_furthestColumn(cellOfShip(m_takeOff.game).column) {
    planPass(false);
}

void Autopilot::startPass(Attempt start) {
    m_passStart = std::move(start);
    planPass(false);
}

void Autopilot::planPass(bool viaEdge) {
    m_viaEdge = viaEdge;
    m_guide = nullptr;
    m_followsFrom = 0;
    m_failures = 0;
    m_wall = 0;
    m_beam = {m_passStart};
    m_lures.choose(m_random);
    m_checkpoints.clear();
    keepCheckpoint();
}

void Autopilot::chooseGuide(Readers& readers) {
    const scramble::Scramble& game = m_passStart.game;
    const auto leadsOn = [&](const std::shared_ptr<const Guide>& guide) {
        return steeringWithin(readers.way.after(guide, game.camera(), 1).front(), 0, game).has_value();
    };
    std::optional<Cell> lastBase;
    for (const Cell base : basesFrom(m_course, m_takeOff.game.camera() / cellWidth))
        lastBase = game.world().wrecks.holds(base) ? lastBase : base;
    m_guide =
        m_finishX != noFinishLine ? m_guides.toLine(m_finishX) : m_guides.toBase(m_viaEdge ? std::nullopt : lastBase);
    if (leadsOn(m_guide))
        return;
    m_doubts = true;
    if (m_finishX == noFinishLine && leadsOn(m_guides.toBase(std::nullopt)))
        m_viaEdge = true;
    if (m_viaEdge || !lastBase || isFlagship(m_course, *lastBase))
        m_guide = m_guides.asFarAsItGoes(game.world().checkpoint.marker);
}

/// One attempt along a known route costs a small part of what a beam does.
bool Autopilot::follows(Routes routes) {
    const Attempt& leader = m_beam.front();
    const int camera = leader.game.camera();
    const int nextCamera = (camera / legWidth + 1) * legWidth;
    const int ticks = (nextCamera - camera) / scramble::cameraSpeed;
    m_followsFrom = nextCamera;
    const auto route =
        std::ranges::find_if(routes, [&](const auto& each) { return each && !each->after(camera, ticks).empty(); });
    if (route == routes.end() || leader.game.world().fight.isOn() || leader.game.timesSentBack() > 0)
        return false;
    const auto steps = (*route)->after(camera, ticks);
    m_offspringCount = 0;
    Attempt& attempt = newOffspring(leader);
    const scramble::Scramble& game = attempt.game;
    m_ticksSimulated += ticks;
    // The route began with a full tank, and may pass by what this ship needs.
    const int fuelWanted = std::min((*route)->fuelAt(nextCamera), scramble::fullFuel * 3 / 4);
    if (!attempt.follow(steps, m_finishX) || game.fuel() < fuelWanted ||
        (leader.game.hasShield() && !game.hasShield()) || !goesOn(attempt))
        return false;
    // It may also end in a dead end, just past its marker.
    if (nextCamera % blockWidth == 0 && !m_guide->afterBlock(camera / blockWidth).has(game.ship())) {
        goBackBy(blockWidth / legWidth - 1);
        return true;
    }
    m_beam.resize(1, m_takeOff);
    std::swap(m_beam.front(), attempt);
    noteAdvance();
    return true;
}

bool Autopilot::isInTrouble() const {
    return m_failures > 0 && m_beam.front().game.camera() < m_wall + legWidth;
}

void Autopilot::advance(Readers& readers, Routes routes) {
    if (!m_guide)
        chooseGuide(readers);
    const int camera = m_beam.front().game.camera();
    const bool inTrouble = isInTrouble();
    if (camera >= m_followsFrom && !inTrouble && follows(routes))
        return;

    const int ticks = (manoeuvreWidth - camera % manoeuvreWidth) / scramble::cameraSpeed;
    const Outlook outlook{readers.way.after(m_guide, camera, ticks),
                          m_lures.ahead(m_guide, readers.lure, camera, ticks, m_guides.cancel()), m_finishX};
    const Care care = inTrouble ? Care::Thorough : isVeryLong(m_course) ? Care::Thrifty : Care::Usual;
    m_offspringCount = 0;
    for (const Attempt& parent : m_beam) {
        drawManoeuvres(m_course.rules, m_random, care, m_manoeuvres);
        for (const Manoeuvre& manoeuvre : m_manoeuvres) {
            Attempt& attempt = newOffspring(parent);
            attempt.fly(manoeuvre, outlook);
            m_ticksSimulated += ticks;
            if (attempt.hasArrived(m_finishX)) {
                m_best = attempt;
                m_arrived = true;
                return;
            }
            if (!goesOn(attempt)) {
                --m_offspringCount;
            } else if (attempt.game.timesSentBack() > parent.game.timesSentBack()) {
                m_doubts = true;
                noteIfBest(parent);
                startPass(attempt);
                return;
            }
        }
    }
    if (m_offspringCount == 0) {
        noteIfBest(m_offspring.front());
        goBack();
        return;
    }

    const int width = care == Care::Thrifty ? thriftyWidth : retryAfter(inTrouble ? m_failures : 0).width;
    const auto picked = pickSpread({m_offspring.data(), m_offspringCount},
                                   static_cast<int>(attemptsAfforded(m_beam.front(), width, actorsPerBeam)));
    m_beam.resize(picked.size(), m_takeOff);
    for (std::size_t index = 0; index < picked.size(); ++index)
        std::swap(m_beam[index], m_offspring[picked[index] - m_offspring.data()]);
    noteAdvance();
}

void Autopilot::noteAdvance() {
    const scramble::Scramble& game = m_beam.front().game;
    m_lures.noteMisses(game);
    m_furthestColumn = std::max(m_furthestColumn, cellOfShip(game).column);
    m_ticksFlown = std::max(game.tick(), m_ticksFlown);
    if (game.camera() % legWidth == 0)
        keepCheckpoint();
}

void Autopilot::noteIfBest(const Attempt& attempt) {
    if (isFurther(attempt, m_best))
        m_best = attempt;
}

std::vector<Hold> Autopilot::bestInputs() const {
    return (!m_arrived && isFurther(m_beam.front(), m_best) ? m_beam.front() : m_best).trail.inputs();
}

Attempt& Autopilot::newOffspring(const Attempt& parent) {
    if (m_offspringCount == m_offspring.size())
        m_offspring.push_back(parent);
    else
        m_offspring[m_offspringCount] = parent;
    return m_offspring[m_offspringCount++];
}

/// Notes what went wrong if it does not.
bool Autopilot::goesOn(const Attempt& attempt) {
    const scramble::Scramble& game = attempt.game;
    const scramble::Scramble& start = m_passStart.game;
    if (game.deaths() > 0) {
        m_lastLoss = {cellOfShip(game), causeOfCrash(game)};
        return false;
    }
    if (game.timesSentBack() > start.timesSentBack()) {
        // A pass must have gained something: a base, an act of a fight, or a start from another marker.
        if (game.basesStanding() < start.basesStanding() || game.shipAt() != start.shipAt() ||
            game.world().fight.reached > start.world().fight.reached)
            return true;
        m_lastLoss = {m_course.bases.back(), Loss::MissedBase};
        return false;
    }
    const auto missed = std::find_if(game.actors().begin(), game.actors().end(), [&](const scramble::Actor& actor) {
        return actor.kind->prize == scramble::Prize::Base && !actor.moving &&
               lastCameraToHit(actor.box) <= game.camera();
    });
    if (m_viaEdge || m_finishX != noFinishLine || missed == game.actors().end())
        return true;
    m_lures.noteMisses(game);
    m_lastLoss = {missed->home, Loss::MissedBase};
    return false;
}

void Autopilot::keepCheckpoint() {
    for (Attempt& attempt : m_beam)
        attempt.trail.settle();
    const auto kept = std::span(m_beam).first(
        attemptsAfforded(m_beam.front(), std::min(m_beam.size(), attemptsPerCheckpoint), actorsPerCheckpoint));
    m_checkpoints.emplace_back(kept.begin(), kept.end());
    if (m_checkpoints.size() > checkpointsKept)
        m_checkpoints.pop_front();
}

void Autopilot::goBack() {
    Setback& setback = m_setbacks.try_emplace({m_lastLoss.place.column, m_lastLoss.loss}, m_lastLoss).first->second;
    setback.attempts += static_cast<int>(m_beam.size());
    if (m_setbacks.size() > setbacksKept)
        m_setbacks.erase(m_setbacks.begin());

    const int camera = m_beam.front().game.camera();
    m_failures = camera > m_wall + legWidth ? 1 : m_failures + 1;
    m_wall = std::max(m_wall, camera);
    m_doubts = m_doubts || m_lastLoss.loss == Loss::Fuel || m_lastLoss.loss == Loss::MissedBase;
    if (changesPlan())
        return;
    const Retry& retry = retryAfter(m_failures);
    goBackBy(m_lastLoss.loss == Loss::Fuel ? retry.afterFuel : retry.afterCrash);
    m_lures.choose(m_random);
}

void Autopilot::goBackBy(std::size_t checkpoints) {
    m_checkpoints.resize(m_checkpoints.size() - std::min(checkpoints, m_checkpoints.size() - 1));
    m_beam = m_checkpoints.back();
}

/// A base that one pass cannot get may fall to the next, after the right edge has sent the ship back.
bool Autopilot::changesPlan() {
    const bool laterPass = m_passStart.game.timesSentBack() > 0;
    const bool routeIsAtFault = m_lastLoss.loss == Loss::MissedBase || m_lastLoss.loss == Loss::Terrain;
    if (m_finishX != noFinishLine || m_passStart.game.basesStanding() == 0 ||
        !(routeIsAtFault || m_viaEdge || laterPass) || m_failures <= m_patience)
        return false;
    if (m_viaEdge) {
        ++m_patience;
        startPass(m_takeOff);
    } else {
        planPass(true);
    }
    return true;
}

std::vector<Setback> Autopilot::setbacks() const {
    std::vector<Setback> furthestFirst;
    for (auto entry = m_setbacks.rbegin(); entry != m_setbacks.rend(); ++entry)
        if (entry->second.loss == Loss::MissedBase || entry->second.place.column + pastColumns > m_furthestColumn)
            furthestFirst.push_back(entry->second);
    return furthestFirst;
}

} // namespace sortie::flight
