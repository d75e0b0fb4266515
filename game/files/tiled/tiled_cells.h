#pragma once

#include "game/scramble/level/level.h"

#include <QHash>
#include <QRect>
#include <QStringView>

#include <vector>

namespace sortie {

/// A rectangle of a tile layer: all of it, or one chunk of an infinite map.
struct TilePatch {
    QRect area;
    std::vector<quint32> tiles; ///< Row by row: Tiled's global ids with their flip bits. 0 is empty.
};

/// Reads the text of a <data> or <chunk> element, never unpacking more than `count` tiles.
/// Empty if it does not hold exactly that many.
std::vector<quint32> decodeTiles(QStringView text, QStringView encoding, QStringView compression, std::size_t count);

/// Lays the patches over each other, the last on top. The level grows past `size` to hold every tile.
Level composePatches(std::vector<TilePatch> patches, QSize size, const QHash<quint32, Glyph>& glyphs);

} // namespace sortie
