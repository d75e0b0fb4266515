#include "game/flow/set_card.h"

#include "game/core/random.h"
#include "game/flow/host_screens.h"
#include "game/flow/line_breaks.h"

#include <array>
#include <cmath>

namespace sortie {
namespace {

constexpr Colour cardQuietColour = 0xff9fb0d8;
/// For a pass without a medal, and then bronze, silver and gold.
constexpr std::array<Colour, bestMedal + 1> medalColours{0xff5fd08a, 0xffd9925a, 0xffd5dcea, accentColour};
constexpr double badgeSpacing = 42;

/// Its origin is the middle of the card's top edge.
struct CardLayout {
    CardLayout(const GameInfo& game, const SetRun& set)
        : sheet(Sheet::on(game, game.width / 2.0, game.height * 2 / 3.0).moved(0, -height - 14)),
          width(std::min(game.width / sheet.unit - 20, set.narrowCard ? 340.0 : 640.0)),
          badges(std::min(set.size(), static_cast<int>((width - 20) / badgeSpacing))),
          firstBadge(std::clamp(set.shown() - badges / 2, 0, set.size() - badges)) {}

    Sheet badge(int index) const { return sheet.moved((index - firstBadge - (badges - 1) / 2.0) * badgeSpacing, 290); }
    Label line(Phrase text, double y, double size, Colour colour) const {
        return sheet.text(std::move(text), 0, y, size, colour, width - 32);
    }
    template <typename Text>
    auto fitted(const Text& name, double size) const {
        return shortened(name, static_cast<int>(2.6 * width / size));
    }

    static constexpr double height = 324;
    Sheet sheet;
    double width;
    int badges;
    int firstBadge;
};

void drawBadges(Picture& picture, const CardLayout& card, const SetRun& set) {
    for (int index = card.firstBadge; index < card.firstBadge + card.badges; ++index) {
        const Sheet badge = card.badge(index);
        const LevelRecord& record = set.levels[index].record;
        const Colour earned = medalColours[record.medal];
        picture.add(Disc{badge.origin, 14 * badge.unit, record.passed ? earned : 0xff222b50});
        if (!record.passed && record.wasEverPassed())
            picture.add(Disc{badge.origin, 13 * badge.unit, earned, 2 * badge.unit});
        if (index == set.current)
            picture.add(Disc{badge.origin, 18 * badge.unit, plainColour, 2 * badge.unit});
        const Colour ink = record.passed ? inkColour : set.isOpen(index) ? plainColour : 0xff66739a;
        picture.add(badge.text(verbatim(std::to_string(index + 1)), 0, 0, 13, ink, 22));
    }
}

void drawLevelWords(Picture& picture, const CardLayout& card, const SetRun& set) {
    const SetRun::Entry& level = set.levels[set.current];
    // A lone level has the room of the heading and the badges too.
    const double lift = set.isLoneLevel() ? 52 : 0;
    if (!set.isLoneLevel())
        picture.add(
            card.line(phrase("Host", "LEVEL %1 OF %2").arg(set.current + 1).arg(set.size()), 66, 13, plainColour));
    picture.add(card.line(card.fitted(level.name, 24), 100 - lift, 32, accentColour));
    if (!level.author.empty())
        picture.add(
            card.line(phrase("Host", "by %1").arg(card.fitted(level.author, 24)), 132 - lift, 14, cardQuietColour));
    const auto lines =
        brokenIntoLines(level.description, static_cast<int>((card.width - 32) / 8), set.isLoneLevel() ? 8 : 4);
    for (double y = 200 - lift / 8 - 10.0 * static_cast<double>(lines.size()); const std::string& line : lines) {
        picture.add(card.line(verbatim(line), y, 14, plainColour));
        y += 20;
    }
    const std::array bests{phrase("Host", "Best %1"), phrase("Host", "Best %1, bronze"),
                           phrase("Host", "Best %1, silver"), phrase("Host", "Best %1, gold")};
    if (const LevelRecord& record = level.record; record.wasEverPassed())
        picture.add(card.line(Phrase(bests[record.medal]).arg(record.bestScore), 251 + lift * 0.9, 14,
                              medalColours[record.medal]));
}

void drawEndingWords(Picture& picture, const CardLayout& card, const SetRun& set) {
    long long total = 0;
    std::array<int, bestMedal + 1> medals{};
    for (const SetRun::Entry& level : set.levels) {
        total += level.record.bestScore;
        ++medals[level.record.medal];
    }
    picture.add(lettered(card.line(phrase("Host", "SET CLEARED!"), 92, 38, accentColour)));
    picture.add(card.line(phrase("Host", "Thank you for playing."), 134, 15, plainColour));
    picture.add(card.line(phrase("Host", "Total of your best scores"), 180, 13, cardQuietColour));
    picture.add(card.line(verbatim(std::to_string(total)), 208, 28, plainColour));
    if (medals[0] < set.size())
        picture.add(
            card.line(phrase("Host", "Gold %1, silver %2, bronze %3").arg(medals[3]).arg(medals[2]).arg(medals[1]), 248,
                      14, cardQuietColour));
}

void drawConfetti(Picture& picture, const GameInfo& game, int tick) {
    Random random(1);
    for (int piece = 0; piece < game.width / 10; ++piece) {
        const double x = random.fraction() * game.width;
        const double speed = 0.8 + random.fraction();
        const double y = std::fmod(random.fraction() * game.height + speed * tick, game.height);
        const double turn = std::sin(piece + speed * tick / 14);
        picture.add(
            Fill{BoxF::around(x + 8 * turn, y, 6, 2 + 5 * std::abs(turn)), medalColours[piece % medalColours.size()]});
    }
}

} // namespace

void drawSetCard(Picture& picture, const GameInfo& game, const SetRun& set, int tick) {
    const CardLayout card(game, set);
    picture.add(Origin{});
    picture.add(Fill{{0, 0, 1.0 * game.width, 1.0 * game.height}, 0x90060814});
    if (set.isAtEnding() && !picture.reducedEffects)
        drawConfetti(picture, game, tick);
    picture.add(card.sheet.moved(0, CardLayout::height / 2).panel(card.width, CardLayout::height, 0xff0c1128, 12));
    if (set.isLoneLevel())
        return drawLevelWords(picture, card, set);
    const std::string name = card.fitted(set.name, 22);
    picture.add(card.line(set.author.empty() ? verbatim(name)
                                             : phrase("Host", "%1, by %2").arg(name).arg(card.fitted(set.author, 30)),
                          23, 14, cardQuietColour));
    picture.add(card.sheet.moved(0, 44).panel(card.width - 40, 1, 0xff2c3866, 0));
    set.isAtEnding() ? drawEndingWords(picture, card, set) : drawLevelWords(picture, card, set);
    drawBadges(picture, card, set);
}

double widthOfCard(const GameInfo& game, const SetRun& set) {
    const CardLayout card(game, set);
    return card.width * card.sheet.unit;
}

std::optional<int> badgeAt(const GameInfo& game, const SetRun& set, PointF place) {
    const CardLayout card(game, set);
    for (int index = card.firstBadge; index < card.firstBadge + card.badges; ++index)
        if (card.badge(index).box(badgeSpacing, badgeSpacing).holds(place))
            return index;
    return std::nullopt;
}

} // namespace sortie
