#pragma once

#include "game/scramble/level/glyph.h"

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <vector>

namespace sortie {

/// What a Tiled map holds besides its cells and settings.
struct MapSurvey {
    /// In words, all that a map of Sortie's own does not have, and that writing one over it would destroy.
    QStringList extras;
    QString image;             ///< The tileset's picture, as the map names it.
    std::vector<Glyph> glyphs; ///< Of its tiles, in order.

    /// In words, the link to a picture that Sortie did not name; otherwise empty.
    QStringList foreignImage() const;
};

/// Nothing if the bytes are no map. Throws FileError if they are a broken one.
std::optional<MapSurvey> surveyMap(const QByteArray& bytes);

} // namespace sortie
