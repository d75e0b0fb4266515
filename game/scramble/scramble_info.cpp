#include "scramble.h"
namespace sortie::scramble {
void drawScene(const Scramble&, Picture&) {}
const GameInfo& info() {
    static const GameInfo game{
        .id = "scramble", .width = 360, .height = 580, .usesLevel = true, .start = GameOf<Scramble>::start};
    return game;
}
} // namespace sortie::scramble
