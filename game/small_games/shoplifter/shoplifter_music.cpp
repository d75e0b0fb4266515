#include "game/small_games/shoplifter/shoplifter.h"

namespace sortie::shoplifter {

// clang-format off
/// E minor, on tiptoe.
const Tune& theme() {
    static const Tune tune{116, Timbre::Pluck, "AB", {
        {"Em Em Am B Em Em B Em",
         "e4 . g4 . b4 . . c5 | b4 . g4 . e4 . . . | a4 . c5 . e5 . . f#5 | d#5 . b4 . f#4 . . . | "
         "e5 . . d#5 e5 . b4 . | g4 . . a4 b4 . e4 . | f#4 . b4 . d#5 . f#5 . | e5 . b4 . e4 . . .",
         "1...5...1...5.3.", "..3...5...3...5.", "k...h..hk...h..."},
        {"C C Em Em Am Am B B",
         ". . e5 g5 . e5 c5 . | g5 . . . e5 . . . | . . b4 e5 . b4 g4 . | e5 . . . b4 . . . | "
         ". a4 b4 c5 . e5 a5 . | a5 . g5 . e5 . c5 . | b4 . d#5 . f#5 . b5 . | b4 . . . b4 . . .",
         "1...3...5...8.5.", "..8...5...8...58", "k.h.s..hk.h.s..."},
    }};
    return tune;
}
// clang-format on

/// The other scenes have tunes among their sounds.
Cue musicOf(const Shoplifter& game) {
    constexpr int hurrySeconds = 30;
    return {&theme(), game.phase() != Phase::Stealing ? 0 : game.visit().secondsLeft() < hurrySeconds ? 135 : 100};
}

double placeOf(const Shoplifter& game, Sounds sound) {
    const Visit& visit = game.visit();
    const bool boys = sound == StepSound || sound == TakeSound;
    const bool guards = sound == GuardStepSound || sound == ShoutSound;
    return info().width *
           (boys || guards ? ((boys ? visit.boy.at.x : visit.guard.at.x) + figureSize / 2.0) / storeWidth : 0.5);
}

} // namespace sortie::shoplifter
