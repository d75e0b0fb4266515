#include "game/scramble/generator/arena.h"

#include "game/scramble/generator/targets.h"
#include "game/scramble/generator/themes.h"

namespace sortie::generator {

void buildArena(Plot& plot) {
    buildLowlands(plot);
    placeTargets(plot, 0);
    // The flagship skims the high ground, so only the hollows keep their targets.
    plot.fill({arenaApproach, playRows - plainHeight - 1}, arenaWidth, 1, Glyph::Sky);
    plot.set({arenaApproach, markerRow}, Glyph::Flagship);
    if (plot.tuning().pressure <= 4)
        plot.set({4, markerRow + 2}, Glyph::Shield);
    // Where the first weak points open.
    if (plot.tuning().pressure <= 3)
        plot.set({arenaApproach - 16, markerRow - 1}, Glyph::RapidFire);
}

} // namespace sortie::generator
