#pragma once

#include "game/core/random.h"
#include "game/scramble/flight/attempt.h"

#include <map>

namespace sortie::flight {

/// Remembers the tanks and bases that a search flew past, and shows the way to them when it comes by again.
/// Some can be hit only from a few places, which a beam would hardly find by chance.
class Lures {
public:
    /// Notes what the game's ship can no longer hit.
    void noteMisses(const scramble::Scramble& game);
    /// Picks anew which of them to go for, since one may stand in the way of a better one.
    void choose(Random& random);
    /// The way to the next chosen target, however far ahead: the turning for it may be here.
    std::optional<Lure> ahead(const std::shared_ptr<const Guide>& onward, GuideReader& reader, int camera, int ticks,
                              Cancel cancel);

private:
    struct Miss {
        scramble::Actor target;
        bool chosen = false;
    };

    std::multimap<int, Miss> m_misses; ///< By the last camera at which they can be hit.
    std::shared_ptr<const Guide> m_guide;
    const Miss* m_guideLeadsTo = nullptr;
};

} // namespace sortie::flight
