#pragma once

#include "game/files/level_file.h"

#include <QByteArrayView>
#include <QHash>
#include <QRect>
#include <QStringView>

#include <map>
#include <vector>

namespace sortie {

/// A rectangle of a tile layer: all of it, or one chunk of an infinite map.
struct TilePatch {
    QRect area;
    std::vector<quint32> tiles; ///< Row by row: Tiled's global ids with their flip bits. 0 is empty.
};

struct Tileset {
    QString name;
    QHash<quint32, Glyph> glyphs; ///< By the tile's id within the set.
};
/// By their first global id. A tile belongs to the last set that does not begin after it.
using Tilesets = std::map<quint32, Tileset>;

/// Reads the text of a <data> or <chunk> element, never unpacking more than `count` tiles.
/// Empty if it does not hold exactly that many.
std::vector<quint32> decodeTiles(QByteArrayView text, QStringView encoding, QStringView compression, std::size_t count);

/// Lays the patches over each other, the last on top. The level grows past `size` to hold every tile.
LevelFile composePatches(std::vector<TilePatch> patches, QSize size, const Tilesets& tilesets);

} // namespace sortie
