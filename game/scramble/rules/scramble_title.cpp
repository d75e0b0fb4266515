#include "game/scramble/level/stages.h"
#include "game/scramble/rules/scramble_screen.h"

#include <cmath>

namespace sortie::scramble {
namespace {

constexpr int hillPeriod = 24;

/// Low hills that repeat, for the title to scroll past without end.
Level titleHills() {
    constexpr std::u32string_view skyline = U"..▲■■△....▲△.....▲■■■△..";
    Level level(2 * hillPeriod);
    for (int column = 0; column < level.columns(); ++column) {
        if (const char32_t glyph = skyline[column % hillPeriod]; glyph != U'.')
            level.set({column, 14}, static_cast<Glyph>(glyph));
        level.set({column, 15}, Glyph::Ground);
    }
    return level;
}

void drawScoreTable(Picture& picture) {
    const std::array<std::pair<Glyph, const char*>, 6> rows{{{Glyph::Missile, "50 / 80"},
                                                             {Glyph::Ufo, "100"},
                                                             {Glyph::Tank, "150"},
                                                             {Glyph::Mystery, "100–300"},
                                                             {Glyph::Base, "800"},
                                                             {Glyph::Fireball, nullptr}}};
    picture.add(Fill{{20, 214, 320, 124}, 0x90060818, 0, 8});
    for (int index = 0; index < std::ssize(rows); ++index) {
        const int column = index / 3;
        const PointF at{48.0 + 154 * column, 237.0 + 39 * (index % 3)};
        const GlyphInfo& glyph = infoOf(rows[index].first);
        const Box box = objectBox(glyph.glyph, {});
        const char* points = rows[index].second;
        picture.add(Sprite{glyph.sprite, BoxF::around(at.x, at.y, box.width, box.height)});
        picture.add(Label{glyph.name, {at.x + 25, at.y - 8}, 11, captionColour, Align::Left, 104});
        picture.add(Label{points != nullptr ? verbatim(points) : phrase("Scramble", "Dodge it"),
                          {at.x + 25, at.y + 7},
                          13,
                          goldColour,
                          Align::Left,
                          104});
    }
}

} // namespace

void drawTitle(Picture& picture, int tick) {
    static const Level hills = titleHills();
    static const Stages noStages;
    constexpr double hillsTop = screenHeight - playRows * cellHeight;
    picture.add(Fill{{0, 0, fieldWidth, hillsTop}, 0xff060b26});
    picture.add(Landscape{
        &hills, &noStages, tick % (hillPeriod * cellWidth), {0, hillsTop, fieldWidth, playRows * cellHeight}});
    picture.add(Sprite{"scramble/logo", {30, 36, 300, 70}});
    picture.add(Label{phrase("Scramble", "Bomb the tanks for fuel. Destroy the base."),
                      {fieldWidth / 2.0, 124},
                      13,
                      0xffffffff,
                      Align::Centre,
                      330});
    drawShip(picture, {96 + 30 * std::sin(tick / 70.0), 162 + 9 * std::sin(tick / 31.0)}, 0.9, tick);
    drawScoreTable(picture);
}

} // namespace sortie::scramble
