#pragma once

#include "game/files/overwrite_guard.h"

namespace sortie {

/// A Tiled map, and the picture of its tileset if the map needs one that is not there yet.
struct MapFiles {
    QByteArray map;
    QString imagePath;
    QByteArray image;
};

/// A map that is at `path` keeps its picture, which may have been repainted, as long as that has all the level's
/// glyphs.
MapFiles mapFiles(const QString& path, const Level& level, const OverwriteGuard& guard);

} // namespace sortie
