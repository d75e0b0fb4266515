#pragma once

#include "game/core/music.h"

namespace sortie {

inline constexpr int stepsPerBar = 16;

enum class Part : std::uint8_t { Lead, Bass, Arpeggio, Pad, Drums };

struct ScoreNote {
    int step = 0; ///< In sixteenths from the start.
    int steps = 1;
    Part part = Part::Lead;
    int pitch = 0; ///< A MIDI number, or for the drums their letter, with "c" for a cymbal.
};

/// A tune written out.
struct Score {
    std::vector<ScoreNote> notes; ///< In the order in which they start.
    int steps = 0;
};

/// Adds what the notation leaves unsaid: held chords, a cymbal as each section opens, and a fill as it ends.
Score scoreOf(const Tune& tune);

} // namespace sortie
