#include "game/scramble/rules/scramble.h"
#include "game/scramble/scenery/landscape.h"
#include "game/scramble/scenery/screen.h"

#include <cmath>

namespace sortie::scramble {
namespace {

void drawActor(Picture& picture, const Actor& actor, const Scramble& game) {
    const BoxF box = exact(actor.box);
    const bool flickers = !picture.reducedEffects && game.tick() / 3 % 2 == 0;
    if (actor.kind->glyph == Glyph::Missile && actor.moving)
        picture.add(Sprite{"scramble/exhaust", {box.x + 5, box.bottom() - 2, 10, flickers ? 20.0 : 15.0}});
    if (actor.kind->glyph == Glyph::Fireball)
        picture.add(Sprite{"scramble/fireball", {box.x + 6, box.y + 2, flickers ? 44.0 : 38.0, 14}, 0, 0.45});
    picture.add(Sprite{actor.kind->sprite, box});
}

void drawExplosion(Picture& picture, PointF centre, const Burst& burst, double size) {
    if (burst.age >= 0 && burst.picture() < 2)
        picture.add(Sprite{burst.picture() == 0 ? "scramble/explosion-0" : "scramble/explosion-1",
                           BoxF::around(centre.x, centre.y, size, size)});
}

void drawDebris(Picture& picture, PointF centre, int age, int lifetime, int pieces, Random random) {
    if (picture.reducedEffects || age >= lifetime)
        return;
    for (int piece = 0; piece < pieces; ++piece) {
        const double dx = (random.fraction() - 0.5) * 4.4;
        const double dy = (random.fraction() - 0.75) * 4.4;
        const Colour colour = piece % 3 == 0 ? 0xffffffff : piece % 3 == 1 ? goldColour : 0xffff7a26;
        picture.add(Fill{BoxF::around(centre.x + dx * age, centre.y + (dy + 0.05 * age) * age, 2.5, 2.5),
                         withOpacity(colour, 1 - 1.0 * age / lifetime)});
    }
}

/// The rules stand still during a crash or the congratulations; the base and the ship go on burning.
void drawGreatExplosion(Picture& picture, PointF centre, int age) {
    Random random(7);
    for (int blast = 0; blast < 7; ++blast) {
        const double dx = blast == 0 ? 0 : random.between(-24, 24);
        const double dy = blast == 0 ? 0 : random.between(-16, 16);
        drawExplosion(picture, {centre.x + dx, centre.y + dy}, {{}, age - blast * 6}, blast % 3 == 0 ? 52 : 32);
    }
    drawDebris(picture, centre, age, 70, 40, random);
}

void drawBurst(Picture& picture, const Burst& burst) {
    const PointF centre = exact(burst.centre);
    drawExplosion(picture, centre, burst, 32);
    drawDebris(picture, centre, burst.age, 28, 9, Random(burst.centre.x));
    if (burst.shownPoints != 0)
        picture.add(Label{verbatim(std::to_string(burst.shownPoints)), {centre.x, centre.y - burst.age * 0.3}, 15});
}

void drawPlayer(Picture& picture, const Scramble& game) {
    // From the screen's corner, so that the ship does not tremble as the ground goes by.
    picture.add(Origin{{0, topPanelHeight}});
    const PointF at{1.0 * game.ship().offset, 1.0 * game.ship().y};
    const Input input{game.lastButtons()};
    if (game.phase() == Phase::Crashed) {
        drawGreatExplosion(picture, exact(game.shipBox().moved(-game.camera(), 0)).centre(), game.phaseTicks());
    } else if (game.phase() == Phase::Cleared) {
        drawShip(picture, at, 0.6, game.tick());
    } else if (game.phase() == Phase::Flying && game.fuel() == 0) {
        drawShip(picture, at, 0, game.tick(), 10);
    } else if (game.phase() == Phase::Flying) {
        drawShip(picture, at, input.holds(Right) ? 1 : 0.6, game.tick(), input.vertical() * 5);
    }
}

void drawBanner(Picture& picture, double fieldWidth, Phrase heading, Phrase detail, double opacity) {
    const double middle = fieldWidth / 2.0;
    picture.add(Fill{{0, 190, fieldWidth, 84}, withOpacity(panelColour, 0.75 * opacity)});
    picture.add(Label{std::move(heading), {middle, 220}, 26, withOpacity(goldColour, opacity), Align::Centre, 330});
    picture.add(Label{std::move(detail), {middle, 252}, 14, withOpacity(0xffffffff, opacity), Align::Centre, 330});
}

void drawMessages(Picture& picture, const Scramble& game) {
    const double fieldWidth = game.course().rules.fieldWidth;
    const auto drawNotice = [&](Phrase text, Colour colour) {
        picture.add(Label{std::move(text), {fieldWidth / 2.0, topPanelHeight + 22}, 16, colour, Align::Centre, 330});
    };
    if (game.phase() == Phase::Cleared)
        drawBanner(picture, fieldWidth, phrase("Scramble", "COURSE CLEARED!"),
                   phrase("Scramble", "Lap %1 is next").arg(game.lap() + 1), std::min(game.phaseTicks() / 20.0, 1.0));
    if (game.phase() != Phase::Flying)
        return;
    const int sinceMarker =
        game.camera() - game.course().markers.marker(game.stage()).value_or(Cell{}).column * cellWidth;
    if (game.fuel() == 0)
        drawNotice(phrase("Scramble", "OUT OF FUEL"), alarmColour);
    else if (game.ticksSincePlaced() < 120 && game.wasSentBack())
        drawNotice(phrase("Scramble", "THE BASE STILL STANDS"), alarmColour);
    else if (sinceMarker < 200)
        drawNotice(phrase("Scramble", "STAGE %1").arg(game.stage()),
                   withOpacity(0xffffffff, std::min((200 - sinceMarker) / 60.0, 1.0)));
}

} // namespace

void drawShip(Picture& picture, PointF at, double flame, int tick, double degrees) {
    if (flame > 0) {
        const int flicker = picture.reducedEffects ? 0 : static_cast<int>(scatter(tick / 2) % 3) * 3;
        const double length = std::round(flame * 28) + flicker;
        picture.add(
            Sprite{"scramble/flame", {at.x + shipFlameWidth + 1 - length, at.y + 6.5 - degrees * 0.4, length, 12}});
    }
    picture.add(
        Sprite{"scramble/ship", {at.x + shipFlameWidth, at.y, shipWidth - shipFlameWidth, shipHeight}, degrees});
}

void drawScene(const Scramble& game, Picture& picture) {
    const int camera = game.camera();
    drawLandscape(picture, *game.course().level, game.course().markers, camera,
                  {0, topPanelHeight, 1.0 * game.course().rules.fieldWidth, fieldHeight});
    for (const Actor& actor : game.actors())
        drawActor(picture, actor, game);
    if (game.phase() == Phase::Flying) {
        for (const Box& shot : game.shots())
            picture.add(Sprite{"scramble/shot", exact(Box{shot.right() - 22, shot.y, 22, shot.height})});
        for (const FallingBomb& bomb : game.bombs())
            picture.add(
                Sprite{"scramble/bomb", exact(Box{bomb.box.x - 2, bomb.box.y, 14, 10}), std::min(bomb.age, 10) * 9.0});
    }
    drawPlayer(picture, game);
    picture.add(Origin{{-1.0 * camera, topPanelHeight}});
    for (const Burst& burst : game.bursts())
        drawBurst(picture, burst);
    if (game.phase() == Phase::Cleared && !game.bursts().empty() && !game.course().bases.empty())
        drawGreatExplosion(picture, exact(game.bursts().back().centre), game.phaseTicks());
    picture.add(Origin{});
    drawMessages(picture, game);
    drawInstruments(game, picture);
}

} // namespace sortie::scramble
