#pragma once

#include "game/scramble/generator/plot.h"

#include <algorithm>

/// Each puts one idea of the wide rules into finished terrain.
namespace sortie::generator {

inline constexpr int sceneWidth = 12;

/// Where the ship is to meet a set piece.
struct Scene {
    int first = 0;
    int size = 1;               ///< From 1, a taste, to 4.
    int restart = 0;            ///< The column of the last marker or checkpoint.
    int nextRestart = 0;        ///< Nothing is put at or past it.
    Glyph rock = Glyph::Ground; ///< What the stage is built of.

    int end() const { return std::min(first + sceneWidth, nextRestart); }
};

/// False if the terrain does not suit it, and then it has placed nothing.
using SetPiece = bool (*)(Plot&, const Scene&);

/// Turrets on the ground, each in the line of fire.
bool battery(Plot& plot, const Scene& scene);
/// Turrets under a ceiling.
bool roofGuns(Plot& plot, const Scene& scene);
/// Mines so close that a shot at the first sets off all.
bool mineChain(Plot& plot, const Scene& scene);
/// From the floor and the ceiling in turn, where there are both.
bool gates(Plot& plot, const Scene& scene);
bool squadrons(Plot& plot, const Scene& scene);
bool chasers(Plot& plot, const Scene& scene);
/// A slanting row of them, with a gap.
bool fireballs(Plot& plot, const Scene& scene);

} // namespace sortie::generator
