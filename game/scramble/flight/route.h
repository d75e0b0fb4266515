#pragma once

#include "game/core/replay.h"
#include "game/scramble/flight/cancel.h"
#include "game/scramble/rules/course.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace sortie::flight {

/// Where a flight went, for others to follow. They have other dice and other fuel, so its inputs would not serve.
struct Route {
    struct Step {
        std::int16_t offset = 0;
        std::int16_t y = 0;
        std::int16_t fuel = 0;
    };

    int firstCamera = 0;
    std::vector<Step> steps; ///< After each tick of its first pass.

    /// The next `ticks` steps, or none unless it has them all.
    std::span<const Step> after(int camera, int ticks) const;
};

/// What a fresh game made of some inputs.
struct Trial {
    std::shared_ptr<const Replay> replay; ///< As far as they were flown, with the result.
    bool arrived = false;
};

/// Flies until the ship is lost, the inputs end, the course is cleared or the ship is at `finishX`.
Trial tryOut(const std::shared_ptr<const scramble::Course>& course, const Setup& setup, const std::vector<Hold>& inputs,
             int finishX, Route* route, Cancel cancel);

} // namespace sortie::flight
