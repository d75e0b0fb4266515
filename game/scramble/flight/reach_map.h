#pragma once

#include "game/scramble/flight/cancel.h"
#include "game/scramble/level/level.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace sortie::flight {

/// Air is shaded in patches of a quarter of a cell.
inline constexpr int patchWidth = cellWidth / 2;
inline constexpr int patchHeight = cellHeight / 2;

/// A strip of air one patch wide: bit n is the patch whose top is at y = n * patchHeight. No patch is in both sets.
/// One beside a slope may be half rock, so draw the terrain over the shading.
struct AirStrip {
    std::uint32_t unreachable = 0; ///< No ship from any marker ever touches it.
    std::uint32_t deadEnd = 0;     ///< Every ship that touches it is bound to crash.
    bool operator==(const AirStrip&) const = default;
};

struct MarkerReach {
    int marker = 1;
    int reach = 0;               ///< As in StageReport.
    std::optional<Cell> blocked; ///< The rock to blame, if terrain stops every flight short of the course's end.
    bool operator==(const MarkerReach&) const = default;
};

/// Where the ship can fly, on terrain alone and with endless fuel.
struct ReachMap {
    std::vector<MarkerReach> markers; ///< The same markers as in a CheckReport.
    int firstColumn = 0;
    /// Two for each column that was asked for, from `firstColumn` on. Nothing is shaded where the ship is still
    /// fanning out from the first marker, or right of the last base.
    std::vector<AirStrip> strips;
    bool operator==(const ReachMap&) const = default;
};

/// Makes the reach maps of a level as it is edited. It finds what changed by itself, and works out again only the
/// stretches that the change affects. Use it from one thread at a time.
class ReachMapper {
public:
    ReachMapper();
    ~ReachMapper();

    /// Shades `firstColumn` to `lastColumn`, cut to the level. Ask for what is in view and some hundred columns
    /// around it, and again when the view leaves that; 1,000 columns take about as long as a frame.
    /// Gives nothing if cancelled, and keeps the work done until then for the next call.
    std::optional<ReachMap> update(std::shared_ptr<const Level> level, int firstColumn = 0, int lastColumn = maxColumns,
                                   Cancel cancel = {});

private:
    struct Memory;
    std::unique_ptr<Memory> m_memory;
};

} // namespace sortie::flight
