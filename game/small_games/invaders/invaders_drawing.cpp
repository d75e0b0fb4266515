#include "game/core/sparks.h"
#include "game/small_games/invaders/invaders.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace sortie::invaders {
namespace {

struct Species {
    std::array<std::string_view, 2> frames;
    Colour colour;
};

constexpr std::array<Species, 4> allSpecies{{
    {{"invaders/jelly-1", "invaders/jelly-2"}, 0xffff7ad9},
    {{"invaders/cyclops-1", "invaders/cyclops-2"}, 0xff8cf06a},
    {{"invaders/beetle-1", "invaders/beetle-2"}, 0xffffb347},
    {{"invaders/drone-1", "invaders/drone-2"}, 0xff62d8ff},
}};

constexpr std::string_view shipSprite = "invaders/ship";
constexpr std::string_view flameSprite = "invaders/flame";
constexpr std::string_view shotSprite = "invaders/shot";
constexpr std::string_view enemyShotSprite = "invaders/enemy-shot";
constexpr std::string_view bombSprite = "invaders/bomb";
constexpr std::string_view blastSprite = "invaders/blast";
constexpr std::string_view powerUpSprite = "invaders/power-up";
constexpr std::string_view popSprite = "invaders/pop";
constexpr std::string_view shotPointsSprite = "invaders/points-100";
constexpr std::string_view bombPointsSprite = "invaders/points-50";
constexpr std::string_view planetSprite = "invaders/planet";
constexpr std::string_view horizonSprite = "invaders/horizon";
constexpr std::string_view logoSprite = "invaders/logo";

constexpr Colour gold = 0xffffd95a;
constexpr Colour paleBlue = 0xffa9bbe8;
constexpr double leanDegrees = 0.15 * 180 / std::numbers::pi;

const Species& speciesOf(int look) {
    return allSpecies[look % allSpecies.size()];
}

std::string_view frameOf(int look, int tick) {
    return speciesOf(look).frames[(tick / 20 + look) % 2];
}

BoxF square(PointF centre, double radius) {
    return BoxF::around(centre.x, centre.y, 2 * radius, 2 * radius);
}

void drawSpace(Picture& picture, int tick) {
    picture.add(Fill{{0, 0, fieldWidth, fieldHeight}, 0xff05061a, 0xff1a1442});
    Random looks;
    for (int star = 0; star < 100; ++star) {
        const double x = looks.fraction() * fieldWidth;
        const double y = std::fmod(looks.fraction() * fieldHeight + 0.3 * tick, fieldHeight);
        const double brightness = looks.fraction();
        picture.add(Fill{square({x, y}, 0.6 + 0.6 * brightness), withOpacity(0xdfe8ff, 0.25 + 0.6 * brightness)});
    }
    picture.add(Sprite{planetSprite, {800, 130, 200, 120}});
    picture.add(Sprite{horizonSprite, {0, fieldHeight - 80, fieldWidth, 80}});
}

void drawShip(const BoxF& ship, int lean, int tick, Picture& picture) {
    const double flame = picture.reducedEffects ? 16 : 14 + 3 * (tick / 3 % 3);
    for (const int side : {-1, 1})
        picture.add(
            Sprite{flameSprite,
                   {ship.centre().x + side * 11 - lean * 3 - 5, ship.bottom() - 4 + side * lean * 1.5, 10, flame}});
    picture.add(Sprite{shipSprite, ship, lean * leanDegrees});
}

void drawWreck(PointF centre, int age, Picture& picture) {
    constexpr int fireTicks = 40;
    if (age < fireTicks)
        picture.add(Sprite{blastSprite, square(centre, Blast{centre, std::min(age / 2, 6)}.radius()), 0,
                           1 - static_cast<double>(age) / fireTicks});
    drawSparks({centre, age, 100, 40, 190, 0xffe8f1ff}, picture);
    drawSparks({centre, age, 70, 27, 120, 0xffff9a3c}, picture);
}

void drawKill(const Kill& kill, Picture& picture) {
    constexpr int popTicks = 10;
    const Colour colour = speciesOf(kill.look).colour;
    if (kill.age < popTicks)
        picture.add(Sprite{popSprite, square(kill.centre, kill.age < popTicks / 2 ? 16 : 22), 0, 1, colour});
    drawSparks({kill.centre, kill.age, killTicks * 2 / 3, 15, 46, colour}, picture);
    picture.add(Sprite{kill.points == shotPoints ? shotPointsSprite : bombPointsSprite,
                       BoxF::around(kill.centre.x, kill.centre.y - kill.age * 0.7, 32, 16), 0,
                       std::min(1.0, (killTicks - kill.age) / 15.0)});
}

/// Under the ship, where no formation comes while the game lasts.
void drawPanel(const Invaders& game, Picture& picture) {
    picture.add(Fill{{0, 557, fieldWidth, fieldHeight - 557}, 0xd0060818});
    picture.add(Label{phrase("Invaders", "Score %1").arg(game.score()), {16, 566}, 15, 0xffffffff, Align::Left});
    if (picture.bestScore > 0)
        picture.add(Label{phrase("Invaders", "Best %1").arg(picture.bestScore), {200, 566}, 13, paleBlue, Align::Left});
    const int left = game.field().machineGunLeft;
    if (left == 0 || game.ticksSinceLost())
        return;
    picture.add(Label{phrase("Invaders", "Machine gun"), {846, 566}, 13, gold, Align::Right, 200});
    picture.add(Fill{{856, 560, 152, 12}, 0xff3b3560});
    picture.add(Fill{{858, 562, 148.0 * left / machineGunTicks, 8}, gold});
}

} // namespace

void drawScene(const Invaders& game, Picture& picture) {
    const Field& field = game.field();
    drawSpace(picture, game.tick());
    for (const DriftingBomb& bomb : field.bombs)
        picture.add(Sprite{bombSprite, square(bomb.centre, bombRadius), 0, std::min(1.0, (bomb.age + 1) / 12.0)});
    for (const Formation& formation : field.formations)
        for (const Cell place : formation.survivors())
            picture.add(Sprite{frameOf(formation.look() + place.row, game.tick()), formation.invader(place)});
    for (const Blast& blast : field.blasts)
        picture.add(Sprite{blastSprite, square(blast.centre, blast.radius()), 0,
                           (picture.reducedEffects ? 0.5 : 1.0) *
                               (1 - static_cast<double>(std::max(blast.age - blastTicks, 0)) / blastFadeTicks)});
    for (const Kill& kill : field.kills)
        drawKill(kill, picture);
    // The glow of these three reaches past the part that hits.
    for (const PointF powerUp : field.powerUps)
        picture.add(Sprite{powerUpSprite, {powerUp.x - 60, powerUp.y - 20, 80, 40}});
    for (const PointF shot : field.shots)
        picture.add(Sprite{shotSprite, {shot.x - 6, shot.y - 6, 12, 24}, 0, 1, field.machineGunLeft > 0 ? gold : 0});
    for (const BoxF& shot : field.enemyShots)
        picture.add(Sprite{enemyShotSprite, {shot.centre().x - 6, shot.bottom() - 22, 12, 26}});

    if (const auto age = game.ticksSinceLost())
        drawWreck(field.ship.centre(), *age, picture);
    else
        drawShip(field.ship, field.lean, game.tick(), picture);
    drawPanel(game, picture);
}

void drawTitle(Picture& picture, int tick) {
    drawSpace(picture, tick);
    picture.add(Sprite{logoSprite, BoxF::around(fieldWidth / 2.0, 84, 680, 104)});
    picture.add(Label{info().tagline, {fieldWidth / 2.0, 158}, 20, paleBlue, Align::Centre, 560});
    const double sway = 24 * std::sin(tick / 50.0);
    for (int place = 0; place < 8; ++place)
        picture.add(Sprite{frameOf(place, tick), {268 + place * 63 + sway, 196, 46.5, 58.5}});

    const auto explain = [&](std::string_view sprite, const BoxF& box, Phrase text) {
        picture.add(Sprite{sprite, box});
        picture.add(Label{std::move(text), {152, box.centre().y}, 18, 0xffffffff, Align::Left, 370});
    };
    explain(frameOf(1, tick), {95, 305, 31, 39},
            phrase("Invaders", "%1 points for each one you shoot").arg(shotPoints));
    explain(bombSprite, {87, 363, 46, 46}, phrase("Invaders", "Shoot a bomb: %1 points for each kill").arg(bombPoints));
    explain(powerUpSprite, {50, 428, 80, 40}, phrase("Invaders", "Shoot this for a machine gun"));
    drawShip(Field{}.ship.moved(3 * sway, 0), 0, tick, picture);
}

} // namespace sortie::invaders
