#pragma once

#include "game/scramble/level/level.h"

#include <QPixmap>

namespace sortie {

/// A small landscape in a look, 16:9, as the game draws it.
QPixmap lookPicture(Look look);

} // namespace sortie
