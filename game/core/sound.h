#pragma once

#include <cstdint>
#include <vector>

namespace sortie {

/// The sounds that start in a tick, a bit for each.
using Sounds = std::uint32_t;

enum class Wave : std::uint8_t { Square, Triangle, Saw, Sine, Noise };

/// Starts `at` some ms into its sound, and fades from its `volume` over its `ms`.
struct Note {
    Wave wave;
    int at;
    int ms;
    double volume;
    double hertz;
    double endHertz = 0; ///< Unless 0, the pitch slides to this.
};

struct SoundEffect {
    Sounds bit;
    std::vector<Note> notes;
};

} // namespace sortie
