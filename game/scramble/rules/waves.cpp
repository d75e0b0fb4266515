#include "game/scramble/rules/world.h"

#include <algorithm>

namespace sortie::scramble {
namespace {

int rateOf(const World& world) {
    return world.rules().edition == Edition::Wide ? world.waves().rate : 100;
}

Actor arriving(Glyph glyph, const World& world, int y) {
    const Kind& kind = kindOf(glyph);
    return {.kind = &kind, .box = {world.fieldRight(), y, kind.box.width, kind.box.height}, .moving = true};
}

void sendUfo(World& world) {
    const int mostAlive = 4 * rateOf(world) / 100;
    constexpr int entryY = 250;
    Actor ufo = arriving(Glyph::Ufo, world, entryY);
    const auto flying = [&](const Actor& actor) { return actor.kind == ufo.kind && actor.moving; };
    if (std::ranges::count_if(world.actors, flying) >= mostAlive)
        return;
    for (int distance = 0; distance <= entryY; ++distance) {
        for (const int y : {entryY - distance, entryY + distance}) {
            ufo.box.y = y;
            if (world.isOpenAir(ufo.box))
                return world.enter(ufo);
        }
    }
}

void sendFireball(World& world) {
    constexpr int tries = 3;
    constexpr int lowestY = 436;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Actor fireball = arriving(Glyph::Fireball, world, world.random.between(0, lowestY));
        // It waits where the edge will be when its warning is over.
        fireball.box.x += world.rules().warningTicks * cameraSpeed;
        fireball.moving = world.rules().warningTicks == 0;
        if (world.isOpenAir(fireball.box))
            return world.enter(fireball);
    }
}

} // namespace

void sendWaves(World& world) {
    constexpr int quietTicks = 60;
    constexpr int ufoInterval = 64;
    constexpr int fireballInterval = 24;
    const Waves waves = world.waves();
    if (world.lifeTicks <= quietTicks)
        return;
    const auto due = [&](int interval) { return world.lifeTicks % (interval * 100 / rateOf(world)) == 0; };
    if (waves.ufos && due(ufoInterval))
        sendUfo(world);
    if (waves.fireballs && due(fireballInterval))
        sendFireball(world);
}

} // namespace sortie::scramble
