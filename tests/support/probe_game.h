#pragma once

#include "game/core/game.h"

namespace sortie::test {

/// A game that shows what reached it: its score counts presses of Fire, its x is the buttons held and
/// its y the pointer's x. Bomb and Left together lose it; Bomb and Right win it. On a level it is wide.
struct Probe {
    explicit Probe(const Setup&) {}

    Sounds step(Input input) {
        ++state.outcome.ticks;
        state.outcome.score += int{input.holds(Fire) && (static_cast<int>(state.player.x) & Fire) == 0};
        state.player.x = input.buttons;
        if (input.pointing != Pointing::None)
            state.player.y = input.pointer.x + (input.pointing == Pointing::By ? state.player.y : 0);
        state.won = input.buttons == (Bomb | Right);
        state.over = state.won || input.buttons == (Bomb | Left);
        return input.holds(Fire) ? 1 : 0;
    }
    Status status() const { return state; }

    Status state;
};

inline void drawScene(const Probe&, Picture& picture) {
    picture.add(Fill{{0, 0, 400, 400}, 0xff00ff00});
}

inline GameInfo probeInfo(bool usesPointer) {
    return {.id = "probe",
            .width = 400,
            .height = 400,
            .usesPointer = usesPointer,
            .startKey = 'S',
            .controls = {{Up}, {Down}, {Right}, {Fire}, {Bomb}},
            .sounds = {{1, {{Wave::Sine, 0, 100, 0.5, 440}}}},
            .start = GameOf<Probe>::start,
            .drawTitle = [](Picture&, int) {},
            .promptBox = {0, 0, 300, 150},
            .onLevel = [](const Level&) -> const GameInfo& {
                static const GameInfo wide = [] {
                    GameInfo info = probeInfo(false);
                    info.width = 1024;
                    info.height = 580;
                    info.promptBox = {352, 346, 320, 150};
                    return info;
                }();
                return wide;
            }};
}

} // namespace sortie::test
