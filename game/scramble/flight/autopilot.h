#pragma once

#include "game/core/random.h"
#include "game/scramble/flight/lures.h"

#include <deque>
#include <map>
#include <mutex>
#include <optional>

namespace sortie::flight {

/// The guides that all searches of a course share. The one to the edge is rarely needed, so it is made on demand.
class Guides {
public:
    Guides(const scramble::Course& course, Cancel cancel);
    const std::shared_ptr<const Guide>& toTheEnd() const { return m_toTheEnd; }
    const std::shared_ptr<const Guide>& toTheEdge();

private:
    const scramble::Course& m_course;
    Cancel m_cancel;
    std::shared_ptr<const Guide> m_toTheEnd;
    std::once_flag m_edgeOnce;
    std::shared_ptr<const Guide> m_toTheEdge;
};

/// The large buffers of a search. They belong to a thread, since more searches than threads may be under way.
struct Readers {
    GuideReader way;
    GuideReader lure;
};

/// Searches for a flight from one marker. A narrow beam of attempts flies on until all are lost; then the search
/// goes back, further and with a wider beam each time, until it gets past that place.
/// What it does depends on nothing but its arguments, however the calls are spread over time and threads.
class Autopilot {
public:
    /// The course and the guides must outlive it.
    Autopilot(const scramble::Course& course, Guides& guides, const Setup& setup);

    /// Flies every attempt one manoeuvre further.
    void advance(Readers& readers);

    /// The inputs that cleared the course, once there are some.
    const std::optional<Trail>& solution() const { return m_solution; }
    std::int64_t ticksSimulated() const { return m_ticksSimulated; }
    /// The length of the flight, and how much of it the furthest attempt has flown.
    int ticksToFly() const { return m_ticksToFly; }
    int ticksFlown() const { return m_ticksFlown; }
    int furthestColumn() const { return m_furthestColumn; }
    /// Without those that it has since got past.
    std::vector<Setback> setbacks() const;

private:
    void startPass(Attempt start);
    void planPass(bool viaEdge);
    bool goesOn(const Attempt& attempt);
    void keepCheckpoint();
    void goBack();
    bool changesPlan();
    Attempt& newOffspring(const Attempt& parent);

    const scramble::Course& m_course;
    Guides& m_guides;
    Attempt m_takeOff;
    Attempt m_passStart;
    bool m_viaEdge = false; ///< This pass leaves some base for a later one.
    int m_patience = 4;     ///< How many failures in a row a plan is given.
    Random m_random;
    Lures m_lures;

    std::vector<Attempt> m_beam;
    std::vector<Attempt> m_offspring; ///< Only the first m_offspringCount are in use; the rest keep their memory.
    std::size_t m_offspringCount = 0;
    std::vector<Manoeuvre> m_manoeuvres;
    std::deque<std::vector<Attempt>> m_checkpoints;

    int m_failures = 0; ///< In a row at about m_wall.
    int m_wall = 0;     ///< The furthest camera at which all attempts of this pass were lost.
    Setback m_lastLoss;
    std::map<std::pair<int, Loss>, Setback> m_setbacks;
    std::optional<Trail> m_solution;
    std::int64_t m_ticksSimulated = 0;
    int m_ticksToFly = 0;
    int m_ticksFlown = 0;
    int m_furthestColumn = 0;
};

} // namespace sortie::flight
