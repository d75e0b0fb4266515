#pragma once

#include "game/core/picture.h"

namespace sortie::scramble {

/// Adds the sprites that `draw` makes, with no opacity. A painter takes that as notice to render them, so a large one
/// does not hold up the frame that first shows it.
void foresee(Picture& picture, const auto& draw) {
    Picture later{.reducedEffects = picture.reducedEffects};
    draw(later);
    for (Shape& shape : later.shapes) {
        if (auto* sprite = std::get_if<Sprite>(&shape)) {
            sprite->opacity = 0;
            picture.add(*sprite);
        }
    }
}

} // namespace sortie::scramble
