#pragma once

#include "game/scramble/flight/flight_check.h"

namespace sortie::repair {

struct Change {
    Cell cell;
    Glyph from = Glyph::Sky;
    Glyph to = Glyph::Sky;
    flight::Reason reason = flight::Reason::Terrain; ///< What it cures.
    bool operator==(const Change&) const = default;
};

/// An edit after which the autopilot has flown all that was to be cured. It is empty for a level that needs none.
struct Repair {
    std::vector<Change> changes; ///< From left to right, and no cell twice.
    std::vector<Phrase> summary; ///< A sentence for each cure.

    Level appliedTo(Level level) const;
};

struct RepairOptions {
    std::optional<int> marker; ///< Cures only the flight from this marker. Without it, those from all.
    /// Cures that flight only as far as the next marker, unless it lacks fuel, which is counted to the end.
    bool ownStretch = false;
    /// When the search gives up. Without it, that is after twice the flight check's time, or as soon as the autopilot
    /// has tried all that it knows at a place that no edit helps.
    std::optional<std::chrono::milliseconds> timeLimit;
    int threads = 0;       ///< As in CheckOptions. No repair depends on it.
    flight::Cancel cancel; ///< Stops within some tens of milliseconds.
};

/// The smallest edit that was found to make a level clearable: it moves starts or a flagship, carves rock and adds
/// tanks, and never removes a base, a marker or an enemy. Nothing if there is none in time, or if cancelled. It blocks
/// until then, so call it off the interface thread.
std::optional<Repair> findRepair(const Level& level, const RepairOptions& options = {});

} // namespace sortie::repair
