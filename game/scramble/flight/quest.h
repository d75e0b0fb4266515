#pragma once

#include "game/scramble/flight/autopilot.h"

#include <chrono>

namespace sortie::flight {

/// What the quests of one check share.
struct Expedition {
    std::shared_ptr<const scramble::Course> course;
    Survey& survey;
    const CheckOptions& options;
    std::chrono::steady_clock::time_point deadline;
};

/// The work for one verdict. It flies first, since a flight makes the proofs needless, and asks for a proof when the
/// autopilot is in trouble. With one in hand it flies on only to show how far a ship gets.
class Quest {
public:
    /// `report` says from where to where. One that `leads` has a route for others to follow.
    /// The expedition and the guides must outlive it.
    Quest(const Expedition& expedition, Guides& guides, StageReport report, bool leads);

    /// Takes over what was found before an edit that cannot affect it, if its flight still ends as it did.
    void adopt(const StageReport& earlier);
    /// Ends as clearable if the inputs get there.
    void tryFlight(const Replay& flight);
    /// Searches for some milliseconds, along the routes where they serve. They must outlive it.
    void takeTurn(Readers& readers, Routes routes);
    void prove();

    bool isOver() const { return m_over; }
    /// It has taken far more steps than an easy course would.
    bool isStuck() const;
    /// It fails again and again at one place, or is stuck.
    bool isStruggling() const;
    /// Final once it is over.
    const StageReport& report() const { return m_report; }
    /// That of the best flight so far.
    std::shared_ptr<const Route> takeRoute();
    /// The length of the flight, and how much of it is behind the search.
    int ticksToFly() const { return m_ticksToFly; }
    int ticksFlown() const;

private:
    Trial trialOf(std::vector<Hold> inputs);
    bool givesUp() const;
    void finish();
    void endWith(const Trial& trial);

    const Expedition& m_expedition;
    Guides& m_guides;
    StageReport m_report;
    Setup m_setup;
    int m_finishX;
    int m_ticksToFly;
    std::unique_ptr<Autopilot> m_pilot;
    std::shared_ptr<Route> m_route;
    bool m_leads;
    bool m_proofSought = false;
    bool m_over = false;
};

} // namespace sortie::flight
