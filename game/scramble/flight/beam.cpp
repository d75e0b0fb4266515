#include "game/scramble/flight/beam.h"

#include <bitset>

namespace sortie::flight {

void drawManoeuvres(const Rules& rules, Random& random, Care care, std::vector<Manoeuvre>& manoeuvres) {
    const int nudge = random.between(1, manoeuvreTicks - 2);
    manoeuvres = {{0, 0}, {Up, manoeuvreTicks}, {Down, manoeuvreTicks}, {Up, nudge}, {Down, nudge}};
    const int coasting = static_cast<int>(manoeuvres.size());
    const auto add = [&](int like, Button throttle) {
        manoeuvres.push_back(manoeuvres[like]);
        manoeuvres.back().throttle = throttle;
    };
    const bool leftMatters = rules.thrustOf({Left}) != rules.thrustOf({});
    if (care != Care::Thorough) {
        const int like = random.percent(50) ? 0 : random.between(1, coasting - 1);
        add(like, leftMatters && random.percent(50) ? Left : Right);
        if (care == Care::Thrifty) {
            manoeuvres[3] = manoeuvres[random.between(3, coasting)];
            manoeuvres.resize(4);
        }
        return;
    }
    for (int like = 0; like < 3; ++like) {
        add(like, Right);
        if (leftMatters)
            add(like, Left);
    }
    for (Manoeuvre& manoeuvre : manoeuvres) {
        manoeuvre.sparing = random.percent(50);
        manoeuvre.lured = &manoeuvre == &manoeuvres.front() || random.percent(50);
    }
}

std::vector<const Attempt*> pickSpread(std::span<const Attempt> attempts, int width) {
    struct Mesh {
        int height;
        int offset; ///< Of `offsetScale` for the greatest.
    };
    constexpr int offsetScale = 120;
    constexpr int anyOffset = 1000;
    constexpr std::array<Mesh, 7> meshes{
        {{160, anyOffset}, {80, anyOffset}, {40, 62}, {20, 42}, {12, 22}, {6, 12}, {grain, 2 * grain}}};
    constexpr int offsetParts = 32;

    std::vector<const Attempt*> ranked;
    ranked.reserve(attempts.size());
    for (const Attempt& attempt : attempts)
        ranked.push_back(&attempt);
    std::sort(ranked.begin(), ranked.end(),
              [](const Attempt* a, const Attempt* b) { return a->merit != b->merit ? a->merit > b->merit : a < b; });

    std::vector<const Attempt*> picked;
    for (const Mesh mesh : meshes) {
        std::bitset<(shipMaxY / grain + 1) * offsetParts> taken;
        const auto partOf = [mesh](const Attempt* attempt) {
            const scramble::Ship ship = attempt->game.ship();
            return ship.y / mesh.height * offsetParts +
                   ship.offset * offsetScale / attempt->game.course().rules.maxOffset / mesh.offset;
        };
        for (const Attempt* attempt : picked)
            taken.set(partOf(attempt));
        for (const Attempt* attempt : ranked) {
            if (taken[partOf(attempt)])
                continue;
            taken.set(partOf(attempt));
            picked.push_back(attempt);
            if (std::ssize(picked) == width)
                return picked;
        }
    }
    return picked;
}

} // namespace sortie::flight
