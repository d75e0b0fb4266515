#include "game/scramble/scenery/explosions.h"

#include "game/core/sparks.h"
#include "game/scramble/scenery/flagship_shapes.h"
#include "game/scramble/scenery/screen.h"

#include <cmath>

namespace sortie::scramble {
namespace {

void drawPrize(Picture& picture, const Burst& burst, const Rules& rules) {
    const PointF at = exact(burst.centre) - PointF{0, burst.age * 0.3};
    if (rules.chainTicks == 0) {
        if (burst.of->prize == Prize::Gamble)
            picture.add(Label{verbatim(std::to_string(burst.points)), at, 15});
        return;
    }
    const double opacity = std::min((burst.lifetime() - burst.age) / 14.0, 1.0);
    picture.add(Label{verbatim(std::to_string(burst.points)), at - PointF{0, 16}, 13, withOpacity(0xffffff, opacity)});
    const auto remark = [&](Phrase text, Colour colour) {
        picture.add(Label{std::move(text), at - PointF{0, 33}, 15, withOpacity(colour, opacity)});
    };
    if (burst.bonus > 0)
        remark(phrase("Scramble", "ALL FIVE! +%1").arg(burst.bonus), goldColour);
    else if (burst.of->prize == Prize::Fuel)
        remark(phrase("Scramble", "FUEL"), goldColour);
    else if (burst.of->role == Role::Pickup)
        remark(burst.of->name, helpColour);
}

} // namespace

void drawExplosion(Picture& picture, PointF centre, int age, double size) {
    if (const int frame = Burst{.age = age}.picture(); age >= 0 && frame < 2)
        picture.add(Sprite{frame == 0 ? "scramble/explosion-0" : "scramble/explosion-1",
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

void drawGreatExplosion(Picture& picture, PointF centre, int age) {
    Random random(7);
    for (int blast = 0; blast < 7; ++blast) {
        const double dx = blast == 0 ? 0 : random.between(-24, 24);
        const double dy = blast == 0 ? 0 : random.between(-16, 16);
        drawExplosion(picture, {centre.x + dx, centre.y + dy}, age - blast * 6, blast % 3 == 0 ? 52 : 32);
    }
    drawDebris(picture, centre, age, 70, 40, random);
}

void drawShockwave(Picture& picture, PointF centre, int age, int lifetime, double radius) {
    if (age < 0 || age >= lifetime)
        return;
    const double left = 1 - 1.0 * age / lifetime;
    picture.add(Disc{centre, radius * (1 - 0.8 * left * left), withOpacity(0xffd9a0, 0.8 * left), 1 + 3 * left});
}

void drawBurst(Picture& picture, const Burst& burst, const Rules& rules) {
    const PointF centre = exact(burst.centre);
    if (burst.spark) {
        const Colour colour = burst.of != nullptr ? helpColour : 0xffb8c0d0;
        picture.add(Disc{centre, 6 - burst.age / 2.0, withOpacity(colour, 1 - burst.age / 11.0)});
        drawSparks({centre, burst.age, burst.lifetime(), 6, 18, colour}, picture);
        return;
    }
    if (burst.of != nullptr && burst.of->glyph == Glyph::Flagship) {
        drawSinking(picture, centre, burst.age);
        return;
    }
    if (burst.of != nullptr && burst.of->role == Role::Pickup) {
        const Colour colour = burst.of->prize == Prize::Fuel ? goldColour : helpColour;
        picture.add(Disc{centre, 12 + 1.5 * burst.age, withOpacity(colour, std::max(1 - burst.age / 20.0, 0.0)), 2.5});
    } else if (burst.of != nullptr && burst.of->prize == Prize::Blast) {
        drawExplosion(picture, centre, burst.age, 64);
        drawShockwave(picture, centre, burst.age, 18, blastRadius);
    } else if (burst.of != nullptr && burst.of->hits > 1) {
        drawGreatExplosion(picture, centre, 3 * burst.age / 2);
        drawShockwave(picture, centre, burst.age, 20, 56);
    } else {
        drawExplosion(picture, centre, burst.age, 32);
        drawDebris(picture, centre, burst.age, 28, 9, Random(burst.centre.x));
    }
    if (burst.points > 0)
        drawPrize(picture, burst, rules);
}

} // namespace sortie::scramble
