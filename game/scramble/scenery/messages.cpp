#include "game/scramble/rules/scramble.h"
#include "game/scramble/scenery/fight_messages.h"
#include "game/scramble/scenery/screen.h"

namespace sortie::scramble {
namespace {

void drawBanner(Picture& picture, double fieldWidth, Phrase heading, Phrase detail, double opacity) {
    const double middle = fieldWidth / 2.0;
    picture.add(Fill{{0, 190, fieldWidth, 84}, withOpacity(panelColour, 0.75 * opacity)});
    picture.add(
        lettered({std::move(heading), {middle, 220}, 26, withOpacity(goldColour, opacity), Align::Centre, 330}));
    picture.add(Label{std::move(detail), {middle, 252}, 14, withOpacity(0xffffffff, opacity), Align::Centre, 330});
}

void drawMedal(Picture& picture, Medal medal, PointF at, int age) {
    constexpr std::array<std::string_view, 3> sprites{"scramble/medal-bronze", "scramble/medal-silver",
                                                      "scramble/medal-gold"};
    const std::array names{phrase("Scramble", "BRONZE"), phrase("Scramble", "SILVER"), phrase("Scramble", "GOLD")};
    const double size = 1.5 + 0.15 * std::max(8 - age, 0);
    picture.add(Sprite{sprites[static_cast<int>(medal)], BoxF::around(at.x, at.y, 64 * size, 80 * size), 0,
                       std::min(age / 8.0, 1.0)});
    picture.add(lettered({names[static_cast<int>(medal)], at + PointF{0, 76}, 16, goldColour}));
}

void drawTally(Picture& picture, const Scramble& game) {
    const Tally& tally = game.tally();
    const int ticks = game.tallyTicks();
    const double opacity = std::min(ticks / 14.0, 1.0);
    const BoxF card{game.course().rules.fieldWidth / 2.0 - 310, 78, 620, 296};
    picture.add(Fill{card, withOpacity(panelColour, 0.88 * opacity), 0, 12});
    picture.add(lettered(
        {phrase("Scramble", "COURSE CLEARED!"), {card.centre().x, card.y + 36}, 30, withOpacity(goldColour, opacity)}));
    const std::array<std::array<Phrase, 2>, Tally::lines> lines{{
        {phrase("Scramble", "Targets hit"), Phrase{nullptr, "%1 / %2"}.arg(tally.targetsHit).arg(tally.targetsMet)},
        {phrase("Scramble", "Best chain"), verbatim(std::to_string(tally.bestChain))},
        {phrase("Scramble", "Fuel left"), verbatim(std::to_string(fuelPercent(tally.fuel)) + "%")},
        {phrase("Scramble", "Ships kept"), verbatim(std::to_string(tally.shipsKept))},
    }};
    for (int line = 0; line < std::min(ticks / Tally::lineTicks, Tally::lines); ++line) {
        const double y = card.y + 88 + 32 * line;
        picture.add(Label{lines[line][0], {card.x + 36, y}, 17, captionColour, Align::Left, 170});
        picture.add(lettered({lines[line][1], {card.x + 310, y}, 17, 0xffffffff, Align::Right}));
        picture.add(lettered(
            {verbatim("+" + std::to_string(tally.bonuses()[line])), {card.x + 420, y}, 17, goldColour, Align::Right}));
    }
    const int medalAge = ticks - (Tally::lines + 1) * Tally::lineTicks;
    if (medalAge < 0)
        return;
    picture.add(Fill{{card.x + 36, card.y + 206, 384, 1.5}, captionColour});
    picture.add(lettered({phrase("Scramble", "SCORE"), {card.x + 36, card.y + 230}, 20, 0xffffffff, Align::Left}));
    picture.add(
        Label{verbatim(std::to_string(game.score())), {card.x + 420, card.y + 230}, 24, goldColour, Align::Right});
    drawMedal(picture, tally.medal(), {card.x + 522, card.y + 140}, medalAge);
    if (tally.medal() == Medal::Gold)
        return;
    const MedalTerms next = tally.medal() == Medal::Silver ? goldTerms : silverTerms;
    picture.add(Label{(next.shipsLost == 0
                           ? phrase("Scramble", "For gold, hit %1% of the targets and lose no ship.")
                           : phrase("Scramble", "For silver, hit %1% of the targets and lose %2 ships at most."))
                          .arg(next.hitPercent)
                          .arg(next.shipsLost),
                      {card.centre().x, card.y + 272},
                      13,
                      captionColour,
                      Align::Centre,
                      560});
}

/// A file may give a stage a name of any length. It is cut between two characters.
std::string shownPartOf(const std::string& name) {
    std::size_t end = 180;
    while (end < name.size() && (name[end] & 0xc0) == 0x80)
        ++end;
    return end < name.size() ? name.substr(0, end) + "…" : name;
}

} // namespace

void drawMessages(const Scramble& game, Picture& picture) {
    const bool fight = game.world().fight.isOn();
    const double fieldWidth = game.course().rules.fieldWidth;
    const auto drawNotice = [&](Phrase text, Colour colour) {
        picture.add(lettered({std::move(text),
                              {fieldWidth / 2.0, topPanelHeight + (fight ? 96.0 : 22.0)},
                              16,
                              colour,
                              Align::Centre,
                              fieldWidth - 30}));
    };
    if (game.phase() == Phase::Cleared && !game.course().rules.laps && game.tallyTicks() >= 0)
        drawTally(picture, game);
    if (game.phase() == Phase::Cleared && game.course().rules.laps)
        drawBanner(picture, fieldWidth, phrase("Scramble", "COURSE CLEARED!"),
                   picture.lastLap ? Phrase() : phrase("Scramble", "Lap %1 is next").arg(game.lap() + 1),
                   std::min(game.phaseTicks() / 20.0, 1.0));
    if (game.phase() != Phase::Flying)
        return;
    if (fight)
        drawFightMessages(picture, game);
    const std::string& name = game.course().level->settings.styles[game.stage() - 1].name;
    const Cell restart = game.world().checkpoint.marker;
    const int sinceMarker =
        game.camera() - game.course().markers.marker(game.stage()).value_or(Cell{}).column * cellWidth;
    if (game.fuel() == 0)
        drawNotice(phrase("Scramble", "OUT OF FUEL"), alarmColour);
    else if (game.ticksSincePlaced() < 120 && game.wasSentBack())
        drawNotice(game.world().fight.home.column >= 0 ? phrase("Scramble", "THE FLAGSHIP STILL FLIES")
                                                       : phrase("Scramble", "THE BASE STILL STANDS"),
                   alarmColour);
    else if (game.course().level->at(restart) == Glyph::Checkpoint && game.course().rules.plays(Glyph::Checkpoint) &&
             game.shipAt().x < cornerOf(restart).x + 200)
        drawNotice(phrase("Scramble", "CHECKPOINT"), helpColour);
    else if (sinceMarker < 200 && !fight)
        drawNotice((name.empty() ? phrase("Scramble", "STAGE %1") : phrase("Scramble", "STAGE %1: %2"))
                       .arg(game.stage())
                       .arg(shownPartOf(name)),
                   withOpacity(0xffffffff, std::min((200 - sinceMarker) / 60.0, 1.0)));
}

} // namespace sortie::scramble
