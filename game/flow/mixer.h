#pragma once

#include "game/core/game.h"
#include "game/flow/band.h"

#include <array>
#include <map>

namespace sortie {

/// For each bit of Sounds, where it is heard: from -1, left, to 1.
using Pans = std::array<float, 32>;

/// Each from 0 to 1.
struct Volumes {
    double all = 1;
    double music = 1; ///< As a share of that.
};

/// Adds up the effects and the music.
class Mixer {
public:
    /// Makes a game's sounds, the first time that it is asked.
    const std::vector<Samples>& prepare(const GameInfo& game);
    void start(const GameInfo& game, Sounds sounds, const Pans& pans = {});
    void cue(Cue cue) { m_band.cue(cue); }
    void endEffects() { m_effects.fadeOut(); }
    bool isSilent() const { return m_effects.isSilent() && m_band.isSilent(); }
    /// That many pairs of samples, the left one first.
    Samples next(int count, Volumes volumes);

private:
    std::map<std::string_view, std::vector<Samples>> m_samplesByGame;
    Sampler m_effects;
    Band m_band;
};

} // namespace sortie
