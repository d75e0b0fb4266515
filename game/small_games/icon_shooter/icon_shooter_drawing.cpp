#include "game/core/sparks.h"
#include "game/small_games/icon_shooter/icon_shooter.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace sortie::icon_shooter {
namespace {

/// One colour, and two frames to alternate.
struct Icon {
    std::array<std::string_view, 2> frames;
    Colour colour;

    std::string_view frame(int tick) const { return frames[tick / 10 % 2]; }
};

constexpr Icon dragonIcon{{"icon-shooter/dragon-1", "icon-shooter/dragon-2"}, 0xffff7ea9};
/// In the order of Kind.
constexpr std::array<Icon, 3> enemyIcons{{
    {{"icon-shooter/bird-1", "icon-shooter/bird-2"}, 0xff88eeee},
    {{"icon-shooter/hippo-1", "icon-shooter/hippo-2"}, 0xffdddddd},
    {{"icon-shooter/dice", "icon-shooter/dice"}, 0xff89f3aa},
}};
constexpr std::string_view snowflakeSprite = "icon-shooter/snowflake";
constexpr std::string_view cloudSprite = "icon-shooter/cloud";

constexpr BoxF wholeField{0, 0, fieldWidth, fieldHeight};
constexpr Colour white = 0xffffffff;
constexpr Colour skyColour = 0xff1f739e;
constexpr Colour flashColour = 0xffffe94d;
/// From far to near, for each two buildings.
constexpr std::array<Colour, 4> buildingColours{0xff1c6890, 0xff195d83, 0xff155174, 0xff114565};

const Icon& iconOf(Kind kind) {
    return enemyIcons[static_cast<std::size_t>(kind)];
}

/// Turns in steps, since every angle is rendered and kept in each colour. A flash's coarser steps read as a jolt.
Sprite spriteOf(const Enemy& enemy, Colour colour) {
    const int step = colour == flashColour ? 18 : enemy.kind == Kind::Dice ? 6 : 5;
    return {iconOf(enemy.kind).frame(enemy.age), enemy.box(), -step * std::round(enemy.tilt() / step), 1, colour};
}

void drawEnemy(const Enemy& enemy, Picture& picture, bool mayFlash = false) {
    const bool flashes = mayFlash && enemy.flashLeft > 0;
    picture.add(spriteOf(enemy, flashes ? flashColour : iconOf(enemy.kind).colour));
    if (enemy.hits == 0)
        return;
    for (int pip = 0; pip < hitsToKill; ++pip) {
        const double height = pip < hitsToKill - enemy.hits ? 5 : 1;
        picture.add(Fill{{enemy.centre.x - 20 + pip * 7, enemy.box().y - 5 - height, 5, height}, white});
    }
}

void drawKill(const Kill& kill, Picture& picture) {
    const PointF at = kill.enemy.centre;
    const Colour colour = iconOf(kill.enemy.kind).colour;
    const double left = 1 - static_cast<double>(kill.age) / killTicks;
    Sprite ghost = spriteOf(kill.enemy, colour);
    ghost.opacity = 0.5 - kill.age / 20.0;
    if (ghost.opacity > 0)
        picture.add(ghost);
    drawSparks({at, kill.age, killTicks, 22, 30 + kill.enemy.box().width / 2, colour}, picture);
    picture.add(Label{verbatim("+" + std::to_string(killPoints)),
                      {at.x, at.y - kill.age},
                      18,
                      withOpacity(white, std::min(1.0, 3 * left))});
}

void drawSnowflake(const BoxF& box, Picture& picture) {
    // It has six arms, so a sixth of a turn is all there is to render.
    picture.add(Sprite{snowflakeSprite, box, 6.0 * (static_cast<int>(box.x / 10) % 10)});
}

void drawClouds(int tick, Colour colour, Picture& picture) {
    constexpr double span = fieldWidth + 160;
    for (int cloud = 0; cloud < 4; ++cloud) {
        const double width = 90 + 20 * (cloud % 3);
        const double x = fieldWidth - std::fmod(140 + cloud * 250 + tick * width / 250, span);
        picture.add(Sprite{cloudSprite, {x, 14.0 + cloud * 47 % 120, width, width * 0.4}, 0, 1, colour});
    }
}

void drawDragon(const IconShooter& game, Picture& picture) {
    const PointF at = game.field().player;
    const BoxF box = BoxF::around(at.x, at.y, dragonWidth, dragonHeight);
    if (const auto age = game.ticksSinceLost()) {
        const double fall = 0.16 * *age * *age - 3 * *age;
        picture.add(
            Sprite{dragonIcon.frames[1], box.moved(0, fall), -15.0 * std::min(*age / 2, 12), 1, dragonIcon.colour});
        drawSparks({at, *age, endingTicks, 36, 130, dragonIcon.colour}, picture);
        return;
    }
    picture.add(Sprite{dragonIcon.frame(game.tick()), box, 0, 1, dragonIcon.colour});
    // The only point that can be hit.
    picture.add(Disc{at, 2.5, white});
}

} // namespace

void drawScene(const IconShooter& game, Picture& picture) {
    picture.add(Fill{wholeField, skyColour});
    drawClouds(game.tick() - game.ticksSinceLost().value_or(0), 0xff2c80ab, picture);
    std::size_t depth = 0;
    for (const Building& building : game.skyline().buildings()) {
        if (building.isShowing())
            picture.add(Sprite{building.sprite, building.box, 0, 1, buildingColours[depth / 2]});
        ++depth;
    }
    for (const Kill& kill : game.field().kills)
        drawKill(kill, picture);
    for (const BoxF& shot : game.field().shots)
        drawSnowflake(shot, picture);
    for (const std::optional<Enemy>& enemy : game.field().enemies)
        if (enemy)
            drawEnemy(*enemy, picture, !picture.reducedEffects && !game.ticksSinceLost());
    drawDragon(game, picture);
    picture.add(Label{phrase("IconShooter", "Score %1").arg(game.score()), {12, 18}, 18, white, Align::Left});
    if (picture.bestScore > 0)
        picture.add(Label{phrase("IconShooter", "Best %1").arg(picture.bestScore), {788, 18}, 14, white, Align::Right});
}

void drawTitle(Picture& picture, int tick) {
    picture.add(Fill{wholeField, titleColour});
    drawClouds(tick, 0xffb53030, picture);
    const Skyline skyline(0);
    double x = -30;
    for (const Building& building : skyline.buildings()) {
        const BoxF box{x, fieldHeight - building.box.height * 0.6, building.box.width * 0.6, building.box.height * 0.6};
        picture.add(Sprite{building.sprite, box, 0, 1, 0xff961c1e});
        x = box.right() + 10;
    }
    picture.add(Label{info().title, {fieldWidth / 2.0, 48}, 58, white, Align::Centre, 700});
    picture.add(Label{info().tagline, {fieldWidth / 2.0, 96}, 16, 0xffffdede, Align::Centre, 700});

    const double bob = 6 * std::sin(tick / 25.0);
    for (int shot = 0; shot < 6; ++shot)
        drawSnowflake(BoxF::around(200 + shot * 60 + tick * 2 % 60, 178, 26, 30), picture);
    picture.add(Sprite{dragonIcon.frame(tick), BoxF::around(124, 186 + bob, 3 * dragonWidth, 3 * dragonHeight), 0, 1,
                       dragonIcon.colour});
    drawEnemy({.kind = Kind::Bird, .centre = {600, 178 - bob}, .age = tick}, picture);
    drawEnemy({.kind = Kind::Dice, .centre = {708, 222 + bob}, .age = tick / 2 + 5}, picture);
    drawEnemy({.kind = Kind::Hippo, .centre = {680, 350}, .age = tick}, picture);
}

} // namespace sortie::icon_shooter
