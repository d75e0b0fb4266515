#include "game/core/music.h"

namespace sortie {

// clang-format off
/// D major.
const Tune& clearJingle() {
    static const Tune tune{184, Timbre::Brass, "A", {
        {"A D",
         "a4 c#5 e5 a5 - e5 a5 c#6 | d6 - - - - - . .",
         "1---5---1---8---", "1358135813581358", "k.s.k.s.k.sss.s."},
    }};
    return tune;
}

/// D minor.
const Tune& gameOverJingle() {
    static const Tune tune{132, Timbre::Flute, "A", {
        {"Gm A Dm",
         "d5 - bb4 - g4 - bb4 - | a4 - g4 - e4 - c#4 - | d4 - - - - - . .",
         "1-----------....", "8...5...3.......", "k.......t......."},
    }};
    return tune;
}
// clang-format on

} // namespace sortie
