#pragma once

#include "game/scramble/generator/set_pieces.h"

#include <array>
#include <vector>

namespace sortie::generator {

/// Open air from a wide course's restart on: the ship's length and over two seconds of flight.
inline constexpr int safeAirColumns = 12;
/// Nothing attacks from this close to a restart.
inline constexpr int calmColumns = 16;

/// The set pieces that suit a kind of stage, its own idea first. Unused places are null.
using Repertoire = std::array<SetPiece, 4>;

/// Lays out the fights of a wide course, stage by stage. It shows each idea alone before it combines it with another,
/// leaves rests between them, and keeps the air after every restart calm.
class Director {
public:
    /// The plot has its terrain and its targets, and a runway before it. `act` is the third of the course, from 0.
    void direct(Plot& plot, const Repertoire& repertoire, Glyph rock, int act);

private:
    void offerPickup(Plot& plot, Cell restart);
    void playScenes(Plot& plot, const Repertoire& repertoire, Scene scene, int act);
    /// Null if none suits the place.
    SetPiece playOneOf(const std::vector<SetPiece>& pieces, Plot& plot, Scene scene);
    /// Those not yet shown first, then the one that has waited longest.
    std::vector<SetPiece> inOrderDue(const Repertoire& repertoire) const;
    bool isKnown(SetPiece piece) const;

    std::vector<SetPiece> m_shown; ///< The latest last.
    bool m_hasCheckpoint = false;
    int m_restarts = 0;
    int m_pickups = 0;
    int m_scenes = 0; ///< Of this stage.
};

} // namespace sortie::generator
