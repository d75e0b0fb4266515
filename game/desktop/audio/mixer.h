#pragma once

#include "game/desktop/audio/synthesiser.h"

#include <vector>

namespace sortie {

/// Adds up the sounds that are playing. A new sound is in the very next samples, so none can queue behind another.
class Mixer {
public:
    /// The samples must last until they have played or `silence` is called.
    void start(const Samples& samples);
    void silence() { m_voices.clear(); }
    bool isSilent() const { return m_voices.empty(); }
    /// `volume` runs from 0 to 1.
    Samples next(int count, double volume);

private:
    struct Voice {
        const Samples* samples;
        std::size_t played;
    };
    std::vector<Voice> m_voices;
};

} // namespace sortie
