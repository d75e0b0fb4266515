#include "game/scramble/rules/scramble_track.h"

#include "game/scramble/rules/scramble.h"

namespace sortie::scramble {

Track trackOf(const Replay& replay) {
    Scramble game(replay.setup);
    Track track{{game.shipAt()}};
    InputTape tape(replay.inputs);
    while (const std::optional<Input> input = tape.next()) {
        const bool crashed = (game.step(*input) & CrashSound) != 0;
        if (crashed || game.phase() == Phase::Flying)
            track.path.push_back(game.shipAt());
        if (crashed)
            track.crashes.push_back(game.shipAt());
    }
    return track;
}

} // namespace sortie::scramble
