#pragma once

#include "game/core/game.h"
#include "game/flow/command.h"

#include <string>
#include <vector>

/// What the host draws over and beside every game.
namespace sortie {

inline constexpr Colour accentColour = 0xffffd23e;
inline constexpr Colour inkColour = 0xff10142a;

/// What the keys of each command are called, in UTF-8.
struct KeyNames {
    std::array<std::vector<std::string>, allCommands.size()> byCommand;

    const std::vector<std::string>& of(Command command) const { return byCommand[static_cast<int>(command)]; }
    std::string first(Command command) const { return of(command).empty() ? "" : of(command).front(); }
};

/// The best scores for what is being played.
struct ScoreBoard {
    struct Line {
        std::string name;
        int score = 0;
        bool assisted = false;
    };
    Phrase subject;
    std::vector<Line> lines;
};

/// The game's units for each unit of the host's text, so that it looks the same size in every game.
double textUnitOf(const GameInfo& game);

void drawStartPrompt(Picture& picture, const GameInfo& game, const KeyNames& keys, int tick);
/// A line of text on a strip, low in the picture.
void drawCaption(Picture& picture, const GameInfo& game, Phrase text);
/// The controls on the left and the scores on the right, if there is room.
void drawControlsAndScores(Picture& picture, const GameInfo& game, double margin, const KeyNames& keys,
                           const ScoreBoard& board);

} // namespace sortie
