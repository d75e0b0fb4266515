#pragma once

#include "game/core/game.h"
#include "game/flow/synthesiser.h"

#include <map>

namespace sortie {

/// Adds up the sounds that are playing. A new sound is in the very next samples, so none can queue behind another.
class Mixer {
public:
    /// Makes a game's sounds, the first time that it is asked.
    const std::vector<Samples>& prepare(const GameInfo& game);
    void start(const GameInfo& game, Sounds sounds);
    void silence() { m_voices.clear(); }
    bool isSilent() const { return m_voices.empty(); }
    /// `volume` runs from 0 to 1.
    Samples next(int count, double volume);

private:
    struct Voice {
        const Samples* samples;
        std::size_t played;
    };
    std::map<std::string_view, std::vector<Samples>> m_samplesByGame;
    std::vector<Voice> m_voices;
};

} // namespace sortie
