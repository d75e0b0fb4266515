#include "game/scramble/rules/scramble.h"
#include "game/scramble/scenery/screen.h"

#include <algorithm>

namespace sortie::scramble {
namespace {

constexpr double panelMargin = 8;
constexpr Colour troughColour = 0xff212948;

/// Without the bonuses that the tally has yet to show.
int shownScore(const Scramble& game) {
    int score = game.score();
    for (int line = 0; line < Tally::lines && game.phase() == Phase::Cleared && !game.course().rules.laps; ++line)
        score -= game.tallyTicks() < (line + 1) * Tally::lineTicks ? game.tally().bonuses()[line] : 0;
    return score;
}

void drawMeter(Picture& picture, const BoxF& box, double share, Colour colour) {
    picture.add(Fill{box, troughColour});
    picture.add(Fill{{box.x, box.y, box.width * share, box.height}, colour});
}

void drawChain(const Scramble& game, Picture& picture) {
    const Chain& chain = game.chain();
    const Rules& rules = game.course().rules;
    const double middle = rules.fieldWidth / 2.0;
    const Colour colour = chain.multiplier() > 1 ? goldColour : chain.kills > 0 ? 0xffffffff : captionColour;
    picture.add(
        lettered({phrase("Scramble", "CHAIN %1").arg(chain.kills), {middle - 80, 16}, 13, colour, Align::Right}));
    drawMeter(picture, {middle - 70, 12, 140, 8}, 1.0 * chain.ticksLeft / rules.chainTicks, colour);
    picture.add(lettered({verbatim("×" + std::to_string(chain.multiplier())),
                          {middle + 80, 16},
                          14.0 + 2 * chain.multiplier(),
                          colour,
                          Align::Left}));
}

void drawPickups(const Scramble& game, Picture& picture, PointF at) {
    picture.add(Sprite{kindOf(Glyph::Shield).sprite, {at.x, at.y - 12, 24, 24}, 0, game.hasShield() ? 1 : 0.2});
    picture.add(
        Sprite{kindOf(Glyph::RapidFire).sprite, {at.x + 44, at.y - 12, 24, 24}, 0, game.rapidTicks() > 0 ? 1 : 0.2});
    drawMeter(picture, {at.x + 74, at.y - 4, 100, 8}, 1.0 * game.rapidTicks() / rapidFireTicks, helpColour);
}

void drawScores(const Scramble& game, Picture& picture) {
    const double fieldWidth = game.course().rules.fieldWidth;
    const auto drawFigure = [&](Phrase caption, Phrase figure, double x, Align align, Colour colour) {
        picture.add(lettered({std::move(caption), {x, 8}, 8.5, captionColour, align}));
        picture.add(lettered({std::move(figure), {x, 21}, 15, colour, align}));
    };
    const int score = shownScore(game);
    drawFigure(phrase("Scramble", "SCORE"), verbatim(zeroPadded(score, 6)), panelMargin, Align::Left, 0xffffffff);
    if (game.course().rules.laps)
        drawFigure(phrase("Scramble", "LAP"), phrase("Lap", "%1").arg(game.lap()), fieldWidth / 2.0, Align::Centre,
                   0xffffffff);
    drawFigure(phrase("Scramble", "BEST"), verbatim(zeroPadded(std::max(picture.bestScore, score), 6)),
               fieldWidth - panelMargin, Align::Right, goldColour);
}

void drawStageBar(const Scramble& game, Picture& picture) {
    const Course& course = game.course();
    const std::vector<Stage> stages = course.stages.empty() ? std::vector<Stage>(1) : course.stages;
    const double courseEnd = course.bases.empty() ? course.rightEdge() : course.bases.back().column * cellWidth;
    const double pitch = (course.rules.fieldWidth - 2 * panelMargin + 2) / stages.size();
    for (std::size_t index = 0; index < stages.size(); ++index) {
        const double from = stages[index].marker.column * cellWidth;
        const double to = index + 1 < stages.size() ? stages[index + 1].marker.column * cellWidth : courseEnd;
        const double flown = game.phase() == Phase::Cleared ? 1 : (game.shipAt().x - from) / std::max(to - from, 1.0);
        const BoxF box{panelMargin + index * pitch, 33, pitch - 2, 12};
        const bool current = stages[index].number == game.stage();
        picture.add(Fill{box, current ? 0xff34487c : troughColour});
        picture.add(
            Fill{{box.x, box.y, box.width * std::min(flown, 1.0), box.height}, current ? 0xff1f9be0 : 0xff1c5f9c});
        if (current)
            picture.add(Fill{{box.x, box.bottom(), box.width, 2}, goldColour});
        picture.add(lettered({verbatim(std::to_string(stages[index].number)), box.centre(), 9.5,
                              flown >= 0 ? 0xffffffff : captionColour}));
    }
}

void drawFuelGauge(const Scramble& game, Picture& picture, double middle) {
    const bool low = game.fuel() < lowFuel;
    const BoxF gauge{68, middle - 7, game.course().rules.laps ? 194.0 : 560.0, 14};
    picture.add(lettered({low ? phrase("Scramble", "LOW FUEL") : phrase("Scramble", "FUEL"),
                          {panelMargin, middle},
                          12,
                          low ? alarmColour : captionColour,
                          Align::Left,
                          56}));
    picture.add(Fill{gauge, troughColour});
    const bool dimmed = low && !picture.reducedEffects && game.tick() / 22 % 2 == 1;
    const Colour colour = dimmed ? 0xffa8322e : low ? alarmColour : goldColour;
    const double width = gauge.width * game.fuel() / fullFuel;
    picture.add(Fill{{gauge.x, gauge.y, width, gauge.height}, colour});
    picture.add(Fill{{gauge.x, gauge.y, width, 4}, 0x60ffffff});
    for (int notch = 1; notch < 14; ++notch)
        picture.add(Fill{{gauge.x + gauge.width * notch / 14, gauge.y, 1, gauge.height}, panelColour});
    picture.add(
        Fill{{gauge.x + gauge.width * lowFuel / fullFuel - 0.5, gauge.y - 3, 1.5, gauge.height + 6}, 0xffffffff});
}

} // namespace

void drawInstruments(const Scramble& game, Picture& picture) {
    const double fieldWidth = game.course().rules.fieldWidth;
    constexpr double bottom = topPanelHeight + fieldHeight;
    constexpr double middle = bottom + bottomPanelHeight / 2.0;
    picture.add(Fill{{0, 0, fieldWidth, topPanelHeight}, panelColour});
    picture.add(Fill{{0, bottom, fieldWidth, bottomPanelHeight}, panelColour});
    drawScores(game, picture);
    drawStageBar(game, picture);
    drawFuelGauge(game, picture, middle);
    if (game.course().rules.edition == Edition::Wide) {
        drawChain(game, picture);
        drawPickups(game, picture, {700, middle});
    }
    picture.add(Sprite{"scramble/ship", {fieldWidth - 76, middle - 9, 33, 18}});
    picture.add(lettered({verbatim("×" + std::to_string(game.shipsLeft())),
                          {fieldWidth - 40, middle},
                          14,
                          0xffffffff,
                          Align::Left,
                          36}));
}

} // namespace sortie::scramble
