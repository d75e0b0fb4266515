#include "game/core/sparks.h"

#include "game/core/random.h"

#include <cmath>
#include <numbers>

namespace sortie {

void drawSparks(const Sparks& sparks, Picture& picture) {
    if (picture.reducedEffects || sparks.age >= sparks.lifetime)
        return;
    const double left = 1 - static_cast<double>(sparks.age) / sparks.lifetime;
    Random looks(static_cast<std::uint64_t>(std::llround(sparks.centre.x * 4099 + sparks.centre.y)));
    for (int spark = 0; spark < sparks.count; ++spark) {
        const double angle = 2 * std::numbers::pi * (spark + looks.fraction()) / sparks.count;
        const double distance = sparks.reach * (0.3 + 0.7 * looks.fraction()) * (1 - left * left * left);
        const double size = 1 + (2 + 3 * looks.fraction()) * left;
        picture.add(Fill{BoxF::around(sparks.centre.x + distance * std::cos(angle),
                                      sparks.centre.y + distance * std::sin(angle), size, size),
                         withOpacity(sparks.colour, std::sqrt(left))});
    }
}

} // namespace sortie
