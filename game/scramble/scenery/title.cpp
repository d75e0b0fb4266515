#include "game/scramble/rules/kinds.h"
#include "game/scramble/scenery/landscape.h"
#include "game/scramble/scenery/screen.h"

#include <cmath>
#include <tuple>

namespace sortie::scramble {
namespace {

constexpr int hillPeriod = 24;
constexpr int titlePeriods = 60; ///< The far scenery jumps when they have all gone by, after 11 minutes.

/// Low hills that repeat, for the title to scroll past without end.
Level titleHills() {
    constexpr std::u32string_view skyline = U"..▲■■△....▲△.....▲■■■△..";
    Level level((titlePeriods + 2) * hillPeriod);
    for (int column = 0; column < level.columns(); ++column) {
        if (const char32_t glyph = skyline[column % hillPeriod]; glyph != U'.')
            level.set({column, 14}, static_cast<Glyph>(glyph));
        level.set({column, 15}, Glyph::Ground);
    }
    return level;
}

int mostPoints(const Kind& kind) {
    return kind.points.moving * (kind.prize == Prize::Gamble ? luckiestGamble : 1);
}

Phrase pointsOf(const Kind& kind) {
    if (kind.role == Role::Pickup)
        return kind.prize == Prize::None ? phrase("Scramble", "Restart here") : phrase("Scramble", "Collect it");
    if (kind.hits == 0)
        return phrase("Scramble", "Dodge it");
    const char* pattern = kind.prize == Prize::Gamble               ? "%1–%2"
                          : mostPoints(kind) > kind.points.standing ? "%1 / %2"
                                                                    : "%1";
    return Phrase{nullptr, pattern}.arg(kind.points.standing).arg(mostPoints(kind));
}

void drawScoreTable(Picture& picture, const Rules& rules) {
    std::vector<const Kind*> kinds;
    for (const Kind& kind : placedKinds())
        if (rules.plays(kind.glyph))
            kinds.push_back(&kind);
    const int width = static_cast<int>(kinds.size() + 2) / 3 * 154 + 12;
    const int left = (rules.fieldWidth - width) / 2;
    picture.add(Fill{exact(Box{left, 214, width, 124}), 0x90060818, 0, 8});
    const auto worth = [](const Kind* kind) {
        return std::tuple(kind->role == Role::Pickup, kind->hits == 0, mostPoints(*kind), kind);
    };
    std::ranges::sort(kinds, {}, worth);
    for (int index = 0; index < std::ssize(kinds); ++index) {
        const Kind& kind = *kinds[index];
        const Box& box = kind.picture;
        const double fit = std::min(44.0 / box.width, 1.0);
        const PointF at = exact(Point{left + 28 + 154 * (index / 3), 237 + 39 * (index % 3)});
        picture.add(Sprite{kind.sprite, BoxF::around(at.x, at.y, box.width * fit, box.height * fit)});
        picture.add(Label{kind.name, {at.x + 25, at.y - 8}, 11, captionColour, Align::Left, 104});
        picture.add(Label{pointsOf(kind), {at.x + 25, at.y + 7}, 13, goldColour, Align::Left, 104});
    }
}

} // namespace

void drawTitle(Picture& picture, const Rules& rules, int tick) {
    static const Level hills = titleHills();
    const double fieldWidth = rules.fieldWidth;
    const double middle = fieldWidth / 2;
    constexpr double hillsTop = screenHeight - playRows * cellHeight;
    picture.add(Fill{{0, 0, fieldWidth, hillsTop}, 0xff060b26});
    drawLandscape(picture, hills, {}, tick % (titlePeriods * hillPeriod * cellWidth),
                  {0, hillsTop, fieldWidth, playRows * cellHeight}, tick);
    picture.add(Origin{});
    picture.add(Sprite{"scramble/logo", {middle - 150, 36, 300, 70}});
    picture.add(Label{phrase("Scramble", "Bomb the tanks for fuel. Destroy the base."),
                      {middle, 124},
                      13,
                      0xffffffff,
                      Align::Centre,
                      330});
    drawShip(picture, {middle - 84 + 30 * std::sin(tick / 70.0), 162 + 9 * std::sin(tick / 31.0)}, 0.9, tick);
    drawScoreTable(picture, rules);
}

} // namespace sortie::scramble
