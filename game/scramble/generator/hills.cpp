#include "game/scramble/generator/deck.h"
#include "game/scramble/generator/themes.h"

#include <algorithm>

namespace sortie::generator {
namespace {

/// Extends the ground by one landform that is no higher than `summit`.
using Landform = void (*)(Plot&, Profile& ground, int summit);

void dunes(Plot& plot, Profile& ground, int summit) {
    const int foot = ground.last();
    const int crest = plot.roll(1, 3);
    const int count = plot.roll(2, 3);
    for (int dune = 1; dune <= count; ++dune) {
        ground.slopeTo(foot);
        ground.flat(dune == 1 ? 0 : 3);
        ground.slopeTo(std::min(foot + 1 + dune, summit));
        ground.flat(crest);
    }
}

void mountainRange(Plot& plot, Profile& ground, int summit) {
    for (int peak = std::max(summit - 2 * plot.roll(1, 2), 5); peak < summit; peak += 2) {
        ground.slopeTo(peak);
        ground.slopeTo(peak - plot.roll(1, 2));
        ground.flat(plot.roll(0, 3));
    }
    ground.slopeTo(summit);
    ground.slopeTo(summit - plot.roll(2, 3));
    ground.flat(3);
}

void mesa(Plot& plot, Profile& ground, int summit) {
    const int scree = ground.last() + 1;
    ground.slopeTo(scree);
    ground.cliffTo(std::max(summit - plot.roll(1, 2), scree + 1));
    ground.flat(plot.roll(5, 9));
    ground.cliffTo(scree);
}

void volcano(Plot& plot, Profile& ground, int summit) {
    ground.slopeTo(summit);
    ground.slopeTo(summit - 2);
    ground.flat(plot.roll(3, 5));
    ground.slopeTo(summit);
}

void terraces(Plot& plot, Profile& ground, int summit) {
    const int rise = plot.roll(2, 3);
    ground.terraceTo(summit - 1, rise, 3);
    ground.flat(3);
    if (plot.random().percent(50))
        ground.terraceTo(plainHeight, rise + 1, 3);
}

void gorge(Plot& plot, Profile& ground, int summit) {
    const int rim = summit - 1;
    ground.slopeTo(rim);
    ground.flat(plot.roll(2, 4));
    ground.cliffTo(plainHeight);
    ground.flat(plot.tuning().breather + 3);
    ground.cliffTo(rim);
    ground.flat(plot.roll(2, 4));
}

void lonePeak(Plot& plot, Profile& ground, int summit) {
    ground.slopeTo(summit - plot.roll(0, 2));
    ground.flat(plot.roll(0, 1));
}

void twinPeaks(Plot& plot, Profile& ground, int summit) {
    ground.slopeTo(summit - 1);
    ground.slopeTo(summit - plot.roll(3, 4));
    ground.slopeTo(summit);
}

void needles(Plot& plot, Profile& ground, int summit) {
    const int foot = ground.last();
    for (int needle = plot.roll(1, 2); needle >= 0; --needle) {
        ground.cliffTo(std::max(summit - 2 * needle, foot + 2));
        ground.cliffTo(foot);
        ground.flat(needle == 0 ? 0 : plot.tuning().breather + 2);
    }
}

void escarpment(Plot& plot, Profile& ground, int summit) {
    ground.slopeTo(summit - 1);
    ground.flat(plot.roll(1, 3));
    ground.cliffTo(plainHeight + 2);
}

void buildLandscape(Plot& plot, Deck<Landform> landforms, int longestValley) {
    Profile ground(plainHeight);
    while (ground.width() < plot.width()) {
        const Landform landform = landforms.deal(plot.random());
        landform(plot, ground, plot.summitAt(ground.width()));
        ground.slopeTo(plot.roll(1, 3));
        ground.flat(plot.roll(4, longestValley));
    }
    ground.endAt(plot.width());
    plot.drawGround(ground);
}

} // namespace

void buildHills(Plot& plot) {
    buildLandscape(plot, Deck<Landform>({dunes, mountainRange, mesa, volcano, terraces, gorge}),
                   plot.tuning().breather + 3);
}

void buildRidges(Plot& plot) {
    buildLandscape(plot, Deck<Landform>({lonePeak, lonePeak, twinPeaks, needles, escarpment}), 6);
}

} // namespace sortie::generator
