#pragma once

#include "game/core/random.h"
#include "game/scramble/flight/guides.h"
#include "game/scramble/flight/lures.h"

#include <deque>
#include <map>
#include <optional>

namespace sortie::flight {

/// On a course that takes 40 minutes to fly, a quick verdict matters more than a graceful flight.
inline bool isVeryLong(const scramble::Course& course) {
    return course.terrain.columns() >= 10'000;
}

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
    /// It has arrived when the course is cleared or the ship is at `finishX`. The course and the guides must outlive
    /// it.
    Autopilot(const scramble::Course& course, Guides& guides, const Setup& setup, int finishX);

    /// Flies every attempt one manoeuvre further, or the best to the next checkpoint if one of the routes serves it.
    void advance(Readers& readers, Routes routes);

    bool hasArrived() const { return m_arrived; }
    /// Those of the flight that has arrived, or else has got furthest.
    std::vector<Hold> bestInputs() const;
    /// In a row, at about the same place.
    int failures() const { return m_failures; }
    /// It has yet to get past that place.
    bool isInTrouble() const;
    /// It has met with what a proof might explain: no way through the terrain, no fuel, or a base that still stands.
    bool doubtsTheWay() const { return m_doubts; }
    std::int64_t ticksSimulated() const { return m_ticksSimulated; }
    /// By the attempt that has flown longest.
    int ticksFlown() const { return m_ticksFlown; }
    int furthestColumn() const { return m_furthestColumn; }
    /// Without those that it has since got past.
    std::vector<Setback> setbacks() const;

private:
    void startPass(Attempt start);
    void planPass(bool viaEdge);
    void chooseGuide(Readers& readers);
    bool follows(Routes routes);
    void goBackBy(std::size_t checkpoints);
    void noteAdvance();
    void noteIfBest(const Attempt& attempt);
    bool goesOn(const Attempt& attempt);
    void keepCheckpoint();
    void goBack();
    bool changesPlan();
    Attempt& newOffspring(const Attempt& parent);

    const scramble::Course& m_course;
    Guides& m_guides;
    int m_finishX;
    Attempt m_takeOff;
    Attempt m_passStart;
    bool m_viaEdge = false;               ///< This pass leaves some base for a later one.
    std::shared_ptr<const Guide> m_guide; ///< Null until the pass has begun.
    int m_followsFrom = 0;                ///< The camera from which a route may be tried again.
    int m_patience = 4;                   ///< How many failures in a row a plan is given.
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
    Attempt m_best; ///< Of those that have ended.
    bool m_arrived = false;
    bool m_doubts = false;
    std::int64_t m_ticksSimulated = 0;
    int m_ticksFlown = 0;
    int m_furthestColumn = 0;
};

} // namespace sortie::flight
