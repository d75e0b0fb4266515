#pragma once

#include "game/files/level_file.h"

#include <functional>
#include <optional>
#include <vector>

namespace sortie {

/// Names the tileset that Sortie writes; a map with any other holds more than a level.
inline constexpr QStringView ownTilesetName = u"Sortie";
inline constexpr int tilesetColumns = 8;

/// Gives the bytes of the external tileset or template that a map names, or throws FileError.
using TilesetLoader = std::function<QByteArray(const QString& source)>;

/// A glyph property is the character, or "U+" and its code for one that XML cannot hold.
std::optional<Glyph> glyphInProperty(QStringView value);

bool looksLikeTiledMap(const QByteArray& bytes);
LevelFile parseTiledMap(const QByteArray& bytes, const TilesetLoader& loadTileset);

/// The tiles of a level's tileset in order: every known glyph, then the level's unknown characters.
std::vector<Glyph> tilesetGlyphs(const Level& level);
inline int tilesetRows(const std::vector<Glyph>& glyphs) {
    return (static_cast<int>(glyphs.size()) + tilesetColumns - 1) / tilesetColumns;
}
/// The image at `imageSource` must show the glyphs, which include the level's, in rows of tilesetColumns.
QByteArray formatTiledMap(const Level& level, const QString& imageSource, const std::vector<Glyph>& glyphs);

} // namespace sortie
