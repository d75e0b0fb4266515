#include "game/small_games/shoplifter/character_screen.h"
#include "game/small_games/shoplifter/shoplifter.h"

namespace sortie::shoplifter {

const GameInfo& info() {
    static const GameInfo game{
        .id = "shoplifter",
        .title = phrase("Shoplifter", "Shoplifter"),
        .tagline = phrase("Shoplifter", "Empty the shelves while the guard looks elsewhere."),
        .width = screenColumns * cellSize,
        .height = screenRows * cellSize,
        .startKey = 'S',
        .controls = {{Up, phrase("Shoplifter", "Step up")},
                     {Down, phrase("Shoplifter", "Step down")},
                     {Left, phrase("Shoplifter", "Left, take")},
                     {Right, phrase("Shoplifter", "Right, take")}},
        .sprites = CharacterScreen::spriteNames(),
        .sounds = {"step", "take", "guard-step", "seen", "shout", "shutter", "march", "bonus", "cheer", "restock"},
        .start = GameOf<Shoplifter>::start,
        .drawTitle = drawTitle,
        .promptBox = {150, 238, 340, 142},
    };
    return game;
}

} // namespace sortie::shoplifter
