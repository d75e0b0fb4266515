#pragma once

#include "game/core/replay.h"
#include "game/scramble/flight/cancel.h"
#include "game/scramble/flight/flight_log.h"
#include "game/scramble/flight/ship_states.h"
#include "game/scramble/rules/course.h"
#include "game/scramble/rules/scramble.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace sortie::flight {

/// Where a flight went in its first pass, for others to follow. They have other dice and other fuel, so its inputs
/// would not serve.
class Route {
public:
    /// The ship after a tick.
    struct Step {
        std::uint8_t offsetGrains = 0;
        std::uint8_t yGrains = 0;
        scramble::Ship ship() const { return {offsetGrains * grain, yGrains * grain}; }
    };

    Route(int firstCamera, int ticksExpected);
    /// To be called after each tick in turn.
    void extend(const scramble::Scramble& game);

    /// The next `ticks` steps, or none unless it has them all.
    std::span<const Step> after(int camera, int ticks) const;
    /// At the end of a leg that it has flown.
    int fuelAt(int camera) const { return m_fuel[camera / legWidth - m_firstCamera / legWidth - 1]; }

private:
    int m_firstCamera;
    std::vector<Step> m_steps;
    std::vector<int> m_fuel;
};

/// Any of them may be null.
using Routes = std::span<const std::shared_ptr<const Route>>;

/// What a fresh game made of some inputs.
struct Trial {
    std::shared_ptr<const Replay> replay; ///< As far as they were flown, with the result.
    bool arrived = false;
    FuelReading tightest;
};

/// Flies until the ship is lost, the inputs end, the course is cleared or the ship is at `finishX`.
/// It extends the route, if there is one.
Trial tryOut(const std::shared_ptr<const scramble::Course>& course, const Setup& setup, std::vector<Hold> inputs,
             int finishX, Route* route, Cancel cancel);

} // namespace sortie::flight
