#pragma once

#include "game/core/game.h"
#include "game/flow/command.h"

#include <algorithm>
#include <string>
#include <vector>

/// What the host draws over and beside every game.
namespace sortie {

inline constexpr Colour accentColour = 0xffffd23e;
inline constexpr Colour plainColour = 0xffffffff;
inline constexpr Colour inkColour = 0xff10142a;

/// What the keys of each command are called, in UTF-8.
struct KeyNames {
    std::array<std::vector<std::string>, allCommands.size()> byCommand;
    bool byTouch = false; ///< The player has no keys at hand, so none is named.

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
    std::optional<Phrase> billing; ///< What a title shows in place of the subject.
};

inline constexpr int longestName = 20; ///< In characters.

/// Makes shapes in the host's own units, about a point of the picture, so that they look the same in every game.
struct Sheet {
    PointF origin;
    double unit;

    static Sheet on(const GameInfo& game, double x, double y) {
        return {{x, y}, std::max(game.height / 580.0, game.width / 950.0)};
    }
    PointF at(double x, double y) const { return {origin.x + x * unit, origin.y + y * unit}; }
    Sheet moved(double x, double y) const { return {at(x, y), unit}; }
    /// Centred on the origin.
    BoxF box(double width, double height) const {
        return BoxF::around(origin.x, origin.y, width * unit, height * unit);
    }
    Fill panel(double width, double height, Colour colour, double radius) const {
        return {box(width, height), colour, 0, radius * unit};
    }
    Label text(Phrase text, double x, double y, double size, Colour colour, double width = 0,
               Align align = Align::Centre) const {
        return {std::move(text), at(x, y), size * unit, colour, align, width * unit};
    }
};

/// Where a title has its way to the menu.
BoxF menuButtonOf(const GameInfo& game);
void drawStartPrompt(Picture& picture, const GameInfo& game, const KeyNames& keys, int tick);
/// What a title is about to start, opposite its way to the menu.
void drawNamePlate(Picture& picture, const GameInfo& game, const Phrase& name);
/// A line of text on a strip, low in the picture.
void drawCaption(Picture& picture, const GameInfo& game, Phrase text);
/// The controls on the left and the scores on the right, if there is room.
void drawControlsAndScores(Picture& picture, const GameInfo& game, double margin, const KeyNames* keys,
                           const ScoreBoard& board);

} // namespace sortie
