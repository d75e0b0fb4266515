#pragma once

#include <QJsonArray>

#include <cstdint>
#include <string_view>
#include <vector>

namespace sortie {

inline constexpr int sampleRate = 44'100;
using Samples = std::vector<std::int16_t>; ///< Mono.

/// The notes of a sound in resources/sounds/<game>.json; none if it is not there.
QJsonArray soundRecipe(std::string_view game, std::string_view sound);

/// Each note is a `wave` (square, triangle, saw, sine or noise) that starts `at` some ms, slides `from` one
/// frequency `to` another, and fades from its `volume` over its `ms`.
Samples synthesise(const QJsonArray& notes);

} // namespace sortie
