#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sortie {

enum class Timbre : std::uint8_t { Pulse, Brass, Bell, Flute, Pluck };

/// Some bars of a tune. The patterns have a character for each sixteenth of a bar, and repeat in every bar.
struct Section {
    std::string_view chords; ///< One for each bar, such as "D A Bm F#m".
    /// Eight steps for each bar: a note such as "f#5" or "bb4", "-" to hold it, or "." to rest. "|" parts the bars.
    std::string_view melody;
    std::string_view bass;     ///< The chord's "1", "3", "5" or "8"; "-" holds and "." rests.
    std::string_view arpeggio; ///< The same.
    std::string_view drums;    ///< "k" kick, "s" snare, "h" hat, "o" open hat, "t" tom, or ".".
};

struct Tune {
    int beatsPerMinute;
    Timbre lead;
    std::string_view form; ///< The sections in their order, such as "AABA". A jingle has one, and does not loop.
    std::vector<Section> sections;

    bool loops() const { return form.size() > 1; }
};

/// The music that is wanted now. A tune starts from its top when it takes another's place.
struct Cue {
    const Tune* tune = nullptr;
    int tempoPercent = 100; ///< At 0 it waits where it is.
    bool operator==(const Cue&) const = default;
};

const Tune& clearJingle();
const Tune& gameOverJingle();

} // namespace sortie
