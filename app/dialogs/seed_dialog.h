#pragma once

#include "game/scramble/level/level.h"

#include <optional>

class QWidget;

namespace sortie {

/// Asks for a seed, a length and a difficulty, and makes that course. Nothing if cancelled.
std::optional<Level> askForGeneratedLevel(QWidget* parent);

} // namespace sortie
