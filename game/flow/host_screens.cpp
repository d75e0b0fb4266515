#include "game/flow/host_screens.h"

#include <algorithm>
#include <cmath>

namespace sortie {
namespace {

constexpr Colour quietColour = 0xff8a9bc4;

/// Draws up to `most` of a command's keys as key caps, ending at `end`.
void drawKeyCaps(Picture& picture, const std::vector<std::string>& names, std::size_t most, PointF end, double unit) {
    for (std::size_t index = std::min(most, names.size()); index-- > 0;) {
        const bool isWord = std::ranges::count_if(names[index], [](char byte) { return (byte & 0xc0) != 0x80; }) > 1;
        const double width = (isWord ? 42 : 20) * unit;
        const BoxF cap{end.x - width, end.y - 10 * unit, width, 20 * unit};
        picture.add(Fill{cap, 0xffdfe6f6, 0, 4 * unit});
        picture.add(Label{verbatim(names[index]), cap.centre(), (isWord ? 10.5 : 13) * unit, inkColour, Align::Centre,
                          width - 4 * unit});
        end.x -= width + 3 * unit;
    }
}

void drawControlList(Picture& picture, const GameInfo& game, const KeyNames& keys, PointF top, double unit) {
    picture.add(Label{phrase("Host", "CONTROLS"), top, 12 * unit, accentColour});
    double y = top.y + 6 * unit;
    const auto drawLine = [&](Command command, Phrase action) {
        y += 27 * unit;
        drawKeyCaps(picture, keys.of(command), 3, {top.x, y}, unit);
        picture.add(Label{std::move(action), {top.x + 8 * unit, y}, 12 * unit, quietColour, Align::Left, 92 * unit});
    };
    for (const Control& control : game.controls)
        drawLine(commandOf(control.button), control.action);
    drawLine(Command::Pause, phrase("Host", "Pause"));
}

void drawScoreBoard(Picture& picture, const ScoreBoard& board, PointF top, double unit) {
    picture.add(Label{phrase("Host", "HIGH SCORES"), top, 12 * unit, accentColour});
    picture.add(Label{board.subject, {top.x, top.y + 19 * unit}, 11 * unit, quietColour, Align::Centre, 190 * unit});
    if (board.lines.empty())
        picture.add(Label{phrase("Host", "None yet"), {top.x, top.y + 48 * unit}, 12 * unit, 0xff66739a});
    for (int index = 0; index < std::ssize(board.lines); ++index) {
        const ScoreBoard::Line& line = board.lines[index];
        const double y = top.y + (48 + index * 21) * unit;
        picture.add(
            Label{verbatim(std::to_string(index + 1)), {top.x - 80 * unit, y}, 11 * unit, quietColour, Align::Right});
        picture.add(Label{verbatim(line.name), {top.x - 72 * unit, y}, 12 * unit, 0xffdfe6f6, Align::Left, 104 * unit});
        picture.add(
            Label{verbatim(std::to_string(line.score)), {top.x + 88 * unit, y}, 12 * unit, 0xffdfe6f6, Align::Right});
        if (line.assisted)
            picture.add(Label{verbatim("*"), {top.x + 93 * unit, y}, 12 * unit, accentColour});
    }
    if (std::ranges::any_of(board.lines, &ScoreBoard::Line::assisted))
        picture.add(Label{phrase("Host", "* assisted"),
                          {top.x, top.y + (54 + board.lines.size() * 21) * unit},
                          10 * unit,
                          quietColour});
}

} // namespace

double textUnitOf(const GameInfo& game) {
    return std::max(game.height / 580.0, game.width / 950.0);
}

void drawStartPrompt(Picture& picture, const GameInfo& game, const KeyNames& keys, int tick) {
    const BoxF& box = game.promptBox;
    const int rows = static_cast<int>(game.controls.size() + 1) / 2;
    const double unit = std::min(box.width / 310, box.height / (rows * 27 + 56.0));
    const double middle = box.centre().x;
    const BoxF panel = BoxF::around(middle, box.centre().y, 310 * unit, (rows * 27 + 56) * unit);
    picture.add(Fill{panel, 0xa0060818, 0, 8 * unit});
    for (int index = 0; index < std::ssize(game.controls); ++index) {
        const Control& control = game.controls[index];
        const int column = index / rows;
        const PointF at{middle + (column == 0 ? -98 : 70) * unit, panel.y + (22 + index % rows * 27) * unit};
        drawKeyCaps(picture, keys.of(commandOf(control.button)), 2, at, unit);
        picture.add(Label{control.action,
                          {at.x + 6 * unit, at.y},
                          12 * unit,
                          0xffffffff,
                          Align::Left,
                          (column == 0 ? 90 : 74) * unit});
    }
    const double glow = picture.reducedEffects ? 1 : 0.87 + 0.13 * std::sin(tick / 12.0);
    const std::string key = keys.first(Command::Start);
    Phrase prompt = game.startKey == 0
                        ? phrase("Host", "Press %1 to start").arg(key)
                        : phrase("Host", "Press %1 or %2 to start").arg(std::string(1, game.startKey)).arg(key);
    picture.add(Label{std::move(prompt),
                      {middle, panel.bottom() - 24 * unit},
                      18 * unit,
                      withOpacity(accentColour, glow),
                      Align::Centre,
                      290 * unit});
}

void drawCaption(Picture& picture, const GameInfo& game, Phrase text) {
    const double unit = textUnitOf(game);
    const BoxF strip = BoxF::around(game.width / 2.0, game.height - 48 * unit, 344 * unit, 24 * unit);
    picture.add(Fill{strip, 0xc0060818, 0, 12 * unit});
    picture.add(Label{std::move(text), strip.centre(), 12 * unit, 0xffffffff, Align::Centre, 324 * unit});
}

void drawControlsAndScores(Picture& picture, const GameInfo& game, double margin, const KeyNames& keys,
                           const ScoreBoard& board) {
    const double unit = textUnitOf(game);
    if (margin < 220 * unit)
        return;
    const double distance = std::min(margin / 2, 150 * unit);
    drawControlList(picture, game, keys, {-distance, 60 * unit}, unit);
    if (board.subject.source[0] != '\0')
        drawScoreBoard(picture, board, {game.width + distance, 60 * unit}, unit);
}

} // namespace sortie
