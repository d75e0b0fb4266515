#include "game/scramble/scenery/explosions.h"

#include "game/core/sparks.h"
#include "game/scramble/scenery/screen.h"

#include <cmath>

namespace sortie::scramble {
namespace {

void drawGlow(Picture& picture, PointF centre, int age, double size, Colour colour) {
    constexpr int lifetime = 14;
    if (age < lifetime && !picture.reducedEffects)
        picture.add(Sprite{"scramble/smoke", BoxF::around(centre.x, centre.y, size, size), 0,
                           0.6 - 0.6 * age / lifetime, colour});
}

void drawSmoke(Picture& picture, PointF centre, int age, int puffs, Colour colour) {
    for (int puff = 0; puff < puffs && !picture.reducedEffects; ++puff) {
        const int own = age - 6 - 4 * puff;
        const double size = 24 + 4 * std::round(own / 8.0);
        if (own >= 0 && age < 45)
            picture.add(Sprite{"scramble/smoke",
                               BoxF::around(centre.x + 7 * (puff % 3 - 1), centre.y - 0.8 * own, size, size), 0,
                               0.9 - age / 50.0, colour});
    }
}

/// Each kind of thing goes up in its own way.
void drawWreck(Picture& picture, const Burst& burst) {
    const PointF centre = exact(burst.centre);
    const Kind& kind = *burst.of;
    const int age = burst.age;
    if (kind.prize == Prize::Blast) {
        drawGlow(picture, centre, age, 200, 0xffffb060);
        drawExplosion(picture, centre, age, 64);
        drawShockwave(picture, centre, age, 18, blastRadius);
    } else if (kind.hits > 1) {
        drawGlow(picture, centre, age, 160, 0xffffe0b0);
        drawGreatExplosion(picture, centre, 3 * age / 2);
        drawShockwave(picture, centre, age, 20, 56);
    } else if (kind.prize == Prize::Fuel) {
        drawGlow(picture, centre, age, 140, 0xffffa030);
        drawSmoke(picture, centre, age, 4, 0xff181418);
        for (int flame = 0; flame < 3; ++flame)
            drawExplosion(picture, centre - PointF{0, 13.0 * flame}, age - 4 * flame, 44 - 10 * flame);
    } else if (kind.role == Role::Flyer || kind.prize == Prize::Gamble) {
        const Colour colour = kind.prize == Prize::Formation ? 0xff9cf04a
                              : kind.prize == Prize::Gamble  ? 0xffd08aff
                                                             : helpColour;
        drawGlow(picture, centre, age, 90, colour);
        drawExplosion(picture, centre, age + explosionPictureTicks, 28);
        drawSparks({centre, age, 26, 14, 46, colour}, picture);
    } else {
        drawGlow(picture, centre, age, 90, 0xffffc070);
        drawSmoke(picture, centre, age, 2, 0);
        drawExplosion(picture, centre, age, 32);
        drawDebris(picture, centre, age, 28, kind.footing == Footing::Ground ? 9 : 20, Random(burst.centre.x));
    }
}

void drawPrize(Picture& picture, const Burst& burst) {
    const PointF at = exact(burst.centre) - PointF{0, burst.age * 0.3};
    const double opacity = std::min((burst.lifetime() - burst.age) / 14.0, 1.0);
    picture.add(
        lettered({verbatim(std::to_string(burst.points)), at - PointF{0, 16}, 13, withOpacity(0xffffff, opacity)}));
    const auto remark = [&](Phrase text, Colour colour) {
        picture.add(lettered({std::move(text), at - PointF{0, 33}, 15, withOpacity(colour, opacity)}));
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

void drawBurst(Picture& picture, const Burst& burst) {
    const PointF centre = exact(burst.centre);
    if (burst.spark) {
        const Colour colour = burst.of != nullptr ? helpColour : 0xffb8c0d0;
        picture.add(Disc{centre, 6 - burst.age / 2.0, withOpacity(colour, 1 - burst.age / 11.0)});
        drawSparks({centre, burst.age, burst.lifetime(), 6, 18, colour}, picture);
        return;
    }
    if (burst.of != nullptr && burst.of->role == Role::Pickup) {
        const Colour colour = burst.of->prize == Prize::Fuel ? goldColour : helpColour;
        picture.add(Disc{centre, 12 + 1.5 * burst.age, withOpacity(colour, std::max(1 - burst.age / 20.0, 0.0)), 2.5});
    } else if (burst.of != nullptr) {
        drawWreck(picture, burst);
    } else {
        drawExplosion(picture, centre, burst.age, 32);
        drawDebris(picture, centre, burst.age, 28, 9, Random(burst.centre.x));
    }
    if (burst.points > 0)
        drawPrize(picture, burst);
}

} // namespace sortie::scramble
