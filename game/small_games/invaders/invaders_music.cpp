#include "game/small_games/invaders/invaders.h"

#include <algorithm>

namespace sortie::invaders {

// clang-format off
/// A minor, a march down four chords.
const Tune& theme() {
    static const Tune tune{104, Timbre::Pulse, "AB", {
        {"Am G F E Am G F E",
         "a4 . a4 c5 e5 . c5 . | b4 . b4 d5 g5 . d5 . | a4 . a4 c5 f5 . c5 . | b4 - g#4 - e4 - . . | "
         "e5 . e5 a5 e5 . c5 . | d5 . d5 g5 d5 . b4 . | c5 . f5 . a5 . f5 . | e5 - - - g#4 - b4 -",
         "1-..1-..1-..1-..", "..8...5...8...58", "k...s..sk...s.ss"},
        {"Dm Am Dm E F Am E E",
         "f5 - d5 - a5 - f5 - | e5 - c5 - a4 - . . | d5 e5 f5 - a5 - d6 - | b5 - g#5 - e5 - . . | "
         "a5 . a5 . c6 . a5 . | e5 . e5 . a5 . e5 . | g#5 - e5 - b4 - e5 - | e4 . e4 . e4 . . .",
         "1.8.1.8.1.8.1.8.", "1.5.8.5.3.5.8.5.", "k.h.s.h.k.k.s.h."},
    }};
    return tune;
}
// clang-format on

/// The march quickens as the lowest formation comes down.
Cue musicOf(const Invaders& game) {
    double lowest = 0;
    for (const Formation& formation : game.field().formations)
        lowest = std::max(lowest, formation.box().bottom());
    return {&theme(), game.ticksSinceLost() ? 0 : 100 + 10 * static_cast<int>(10 * lowest / fieldHeight)};
}

double placeOf(const Invaders& game, Sounds sound) {
    const Field& field = game.field();
    if (sound == KillSound && !field.kills.empty())
        return field.kills.back().centre.x;
    if (sound == BlastSound && !field.blasts.empty())
        return field.blasts.back().centre.x;
    if (sound == EnemyShotSound && !field.enemyShots.empty())
        return field.enemyShots.back().x;
    return sound == FormationSound ? fieldWidth / 2.0 : field.ship.centre().x;
}

} // namespace sortie::invaders
