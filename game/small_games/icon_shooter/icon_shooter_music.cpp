#include "game/small_games/icon_shooter/icon_shooter.h"

namespace sortie::icon_shooter {

// clang-format off
/// F major.
const Tune& theme() {
    static const Tune tune{152, Timbre::Pulse, "ABA", {
        {"F Dm Bb C F Dm Gm C",
         "f5 - a5 f5 c5 - f5 - | d5 - f5 d5 a4 - d5 - | bb4 d5 f5 bb5 - a5 g5 f5 | g5 - e5 - c5 - . . | "
         "f5 - a5 f5 c6 - a5 - | a5 - f5 a5 d6 - a5 - | bb5 a5 g5 f5 g5 - d5 - | e5 - g5 - c6 - . .",
         "1-..5-..1-..5-8.", "..3...5...3...58", "k.h.s.h.k.k.s.h."},
        {"Bb C Am Dm Bb C F F",
         "d6 - - bb5 - f5 bb5 - | c6 - - g5 - e5 g5 - | a5 - e5 - c5 - e5 a5 | f5 - - - d5 - . . | "
         "d5 f5 bb5 - d6 - bb5 - | e5 g5 c6 - e6 - c6 - | f6 - c6 - a5 - c6 - | f5 - - - - - . .",
         "1.8.1.8.1.8.1.8.", "1358135813581358", "k.o.s.o.k.o.s.o."},
    }};
    return tune;
}
// clang-format on

Cue musicOf(const IconShooter& game) {
    return {&theme(), game.ticksSinceLost() ? 0 : 100};
}

double placeOf(const IconShooter& game, Sounds sound) {
    const Field& field = game.field();
    return sound == KillSound && !field.kills.empty() ? field.kills.back().enemy.centre.x : field.player.x;
}

} // namespace sortie::icon_shooter
