#pragma once

#include "editor/model/area.h"

namespace sortie {

/// A block to be put down again and again.
struct Stamp {
    Level block = Level();
    Footing footing = Footing::Air; ///< Ground or Ceiling if it settles there.
    bool operator==(const Stamp&) const = default;
};

/// The cells of an area as they are. They stand on the ground or hang from the ceiling if they do so in the level.
Stamp stampOf(const Level& level, Area area);
/// The same without the sky around them, and without the plain ground under them, which would become a plinth.
/// The block is empty if the area holds nothing but sky and markers.
Stamp trimmedStampOf(const Level& level, Area area);

/// In a file a stamp is an ordinary level. What reaches the bottom row stands on the ground, what reaches only the top
/// row hangs from the ceiling, and anything else floats.
Level stampToLevel(const Stamp& stamp);
Stamp stampFromLevel(const Level& level);

} // namespace sortie
