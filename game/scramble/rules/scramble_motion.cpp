#include "game/scramble/rules/scramble_motion.h"

namespace sortie::scramble {

void moveUfo(Box& ufo, bool& rising, const Terrain& terrain) {
    constexpr int speed = 5;
    const int x = ufo.x + 1;
    if (rising && terrain.holds({x, ufo.y - 37}))
        rising = false;
    if (!rising && terrain.holds({x, ufo.y + 52}))
        rising = true;

    // The probes only look up and down, so rock ahead is avoided by trying each move in turn.
    const int ahead = rising ? -speed : speed;
    for (const Point move : {Point{1, ahead}, {1, -ahead}, {1, 0}, {0, ahead}, {0, -ahead}}) {
        const Box moved = ufo.moved(move.x, move.y);
        if (moved.y >= 0 && moved.bottom() <= fieldHeight && !terrain.hits(moved)) {
            ufo = moved;
            rising = move.y == 0 ? rising : move.y < 0;
            return;
        }
    }
}

} // namespace sortie::scramble
