#include "game/flow/host_screens.h"

#include "game/flow/line_breaks.h"

#include <cmath>

namespace sortie {
namespace {

constexpr Colour quietColour = 0xff8a9bc4;
constexpr Colour paleColour = 0xffdfe6f6;

/// Draws up to `most` of a command's keys as key caps, which end at the sheet's origin.
void drawKeyCaps(Picture& picture, Sheet sheet, const std::vector<std::string>& names, std::size_t most) {
    for (std::size_t index = std::min(most, names.size()); index-- > 0;) {
        const bool isWord = characterCount(names[index]) > 1;
        const double width = isWord ? 42 : 20;
        picture.add(sheet.moved(-width / 2, 0).panel(width, 20, paleColour, 4));
        picture.add(sheet.text(verbatim(names[index]), -width / 2, 0, isWord ? 10.5 : 13, inkColour, width - 4));
        sheet = sheet.moved(-width - 3, 0);
    }
}

void drawControlList(Picture& picture, const Sheet& sheet, const GameInfo& game, const KeyNames& keys) {
    picture.add(sheet.text(phrase("Host", "CONTROLS"), 0, 0, 12, accentColour));
    double y = 6;
    const auto drawLine = [&](Command command, Phrase action) {
        y += 27;
        drawKeyCaps(picture, sheet.moved(0, y), keys.of(command), 3);
        picture.add(sheet.text(std::move(action), 8, y, 12, quietColour, 92, Align::Left));
    };
    for (const Control& control : game.controls)
        drawLine(commandOf(control.button), control.action);
    drawLine(Command::Pause, phrase("Host", "Pause"));
}

void drawScoreBoard(Picture& picture, const Sheet& sheet, const ScoreBoard& board) {
    picture.add(sheet.text(phrase("Host", "HIGH SCORES"), 0, 0, 12, accentColour));
    picture.add(sheet.text(shortened(board.subject, 40), 0, 19, 11, quietColour, 190));
    double y = 48;
    if (board.lines.empty())
        picture.add(sheet.text(phrase("Host", "None yet"), 0, y, 12, 0xff66739a));
    for (int place = 0; const ScoreBoard::Line& line : board.lines) {
        picture.add(sheet.text(verbatim(std::to_string(++place)), -80, y, 11, quietColour, 0, Align::Right));
        picture.add(sheet.text(verbatim(line.name), -72, y, 12, paleColour, 104, Align::Left));
        picture.add(sheet.text(verbatim(std::to_string(line.score)), 88, y, 12, paleColour, 0, Align::Right));
        if (line.assisted)
            picture.add(sheet.text(verbatim("*"), 93, y, 12, accentColour));
        y += 21;
    }
    if (std::ranges::any_of(board.lines, &ScoreBoard::Line::assisted))
        picture.add(sheet.text(phrase("Host", "* assisted"), 0, y + 6, 10, quietColour));
}

} // namespace

BoxF menuButtonOf(const GameInfo& game) {
    return Sheet::on(game, game.width, game.height).moved(-66, -23).box(116, 30);
}

void drawStartPrompt(Picture& picture, const GameInfo& game, const KeyNames& keys, int tick) {
    const Sheet button{menuButtonOf(game).centre(), Sheet::on(game, 0, 0).unit};
    picture.add(button.panel(116, 30, 0xf01c2444, 8));
    picture.add(
        button.text(keys.byTouch ? phrase("Host", "Menu") : phrase("Host", "Menu (%1)").arg(keys.first(Command::Back)),
                    0, 0, keys.byTouch ? 20 : 14, plainColour, 106));
    const Colour glowing = withOpacity(accentColour, picture.reducedEffects ? 1 : 0.87 + 0.13 * std::sin(tick / 12.0));
    if (keys.byTouch) {
        const Sheet middle{game.promptBox.centre(), game.promptBox.width / 310};
        picture.add(middle.panel(310, 72, 0xa0060818, 8));
        return picture.add(middle.text(phrase("Host", "Tap to start"), 0, 0, 34, glowing, 290));
    }
    const int rows = static_cast<int>(game.controls.size() + 1) / 2;
    const double height = rows * 27 + 56;
    const Sheet sheet{game.promptBox.centre(), std::min(game.promptBox.width / 310, game.promptBox.height / height)};
    picture.add(sheet.panel(310, height, 0xa0060818, 8));
    for (int index = 0; const Control& control : game.controls) {
        const bool left = index < rows;
        const Sheet line = sheet.moved(left ? -98 : 70, 22 + index++ % rows * 27 - height / 2);
        drawKeyCaps(picture, line, keys.of(commandOf(control.button)), 2);
        picture.add(line.text(control.action, 6, 0, 12, plainColour, left ? 90 : 74, Align::Left));
    }
    Phrase prompt = game.startKey == 0 ? phrase("Host", "Press %1 to start")
                                       : phrase("Host", "Press %1 or %2 to start").arg(std::string(1, game.startKey));
    picture.add(sheet.text(std::move(prompt).arg(keys.first(Command::Start)), 0, height / 2 - 24, 18, glowing, 290));
}

void drawNamePlate(Picture& picture, const GameInfo& game, const Phrase& name) {
    const Sheet corner = Sheet::on(game, 0, game.height);
    const double width = std::min(game.width / corner.unit - 140, 300.0);
    const Sheet plate = corner.moved(8 + width / 2, -23);
    picture.add(plate.panel(width, 30, 0xc0060818, 8));
    picture.add(plate.text(shortened(name, static_cast<int>(width / 6.5)), 0, 0, 14, accentColour, width - 16));
}

void drawCaption(Picture& picture, const GameInfo& game, Phrase text) {
    const Sheet sheet = Sheet::on(game, game.width / 2.0, game.height).moved(0, -48);
    picture.add(sheet.panel(344, 24, 0xc0060818, 12));
    picture.add(sheet.text(std::move(text), 0, 0, 12, plainColour, 324));
}

void drawControlsAndScores(Picture& picture, const GameInfo& game, double margin, const KeyNames* keys,
                           const ScoreBoard& board) {
    const double room = margin / Sheet::on(game, 0, 0).unit;
    const double distance = std::min(room / 2, 150.0);
    if (room >= 220 && keys != nullptr)
        drawControlList(picture, Sheet::on(game, 0, 0).moved(-distance, 60), game, *keys);
    if (room >= 220 && board.subject.source[0] != '\0')
        drawScoreBoard(picture, Sheet::on(game, game.width, 0).moved(distance, 60), board);
}

} // namespace sortie
