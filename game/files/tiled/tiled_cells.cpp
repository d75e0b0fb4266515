#include "game/files/tiled/tiled_cells.h"

#include "game/files/terrain/terrain_rows.h"

#include <QCoreApplication>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

constexpr quint32 flippedAcross = 0x8000'0000;
constexpr quint32 flippedDown = 0x4000'0000;
constexpr quint32 flippedDiagonally = 0x2000'0000;
constexpr quint32 tileIdBits = 0x0fff'ffff;

bool parseCsvTiles(QByteArrayView text, std::vector<quint32>& tiles) {
    const auto* at = reinterpret_cast<const uchar*>(text.data());
    const uchar* const end = at + text.size();
    const auto skipSpace = [&] {
        while (at != end && *at <= ' ')
            ++at;
    };
    for (quint32& tile : tiles) {
        skipSpace();
        const uchar* const start = at;
        quint64 number = 0;
        for (; at != end && *at >= '0' && *at <= '9' && number <= UINT32_MAX; ++at)
            number = number * 10 + (*at - '0');
        if (at == start || number > UINT32_MAX)
            return false;
        tile = static_cast<quint32>(number);
        skipSpace();
        if (at != end && *at == ',')
            ++at;
        else if (at != end)
            return false;
    }
    skipSpace();
    return at == end;
}

/// True only if the data fills the tiles exactly, so a decompression bomb stops at their size.
bool unpackTiles(QByteArray packed, QStringView compression, std::vector<quint32>& tiles) {
    const std::size_t size = tiles.size() * sizeof(quint32);
    auto* const target = reinterpret_cast<Bytef*>(tiles.data());
    if (compression.isEmpty()) {
        std::copy_n(packed.cbegin(), std::min<std::size_t>(size, packed.size()), target);
        return std::cmp_equal(packed.size(), size);
    }
    if (compression == u"zstd")
        return ZSTD_decompress(target, size, packed.constData(), packed.size()) == size;
    if (compression != u"zlib" && compression != u"gzip")
        throw FileError(
            QCoreApplication::translate("Tiled", "The compression “%1” is unknown.").arg(compression.left(40)));

    constexpr int eitherHeader = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = target;
    stream.avail_out = static_cast<uInt>(size);
    const bool ended =
        inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended && stream.avail_out == 0;
}

/// Tiled swaps the axes first, then mirrors.
Glyph withFlips(Glyph glyph, quint32 tile) {
    if ((tile & flippedDiagonally) != 0 && (glyph == Glyph::Falling || glyph == Glyph::HangingRight))
        glyph = glyph == Glyph::Falling ? Glyph::HangingRight : Glyph::Falling;
    if ((tile & flippedAcross) != 0)
        glyph = flippedHorizontally(glyph);
    return (tile & flippedDown) != 0 ? flippedVertically(glyph) : glyph;
}

Glyph glyphOfTile(quint32 globalId, const Tilesets& tilesets, QPoint place) {
    const auto after = tilesets.upper_bound(globalId);
    if (after == tilesets.begin())
        throw FileError(QCoreApplication::translate("Tiled", "The tile at %1, %2 in Tiled belongs to no tileset.")
                            .arg(place.x())
                            .arg(place.y()));
    const auto& [firstId, tileset] = *std::prev(after);
    if (const auto found = tileset.glyphs.constFind(globalId - firstId); found != tileset.glyphs.cend())
        return *found;
    throw FileError(QCoreApplication::translate("Tiled",
                                                "The tile at %1, %2 in Tiled has no glyph. In the tileset “%3”, "
                                                "give tile %4 a string property named “glyph” that holds one "
                                                "character, such as ■ for ground or a space for sky.")
                        .arg(QString::number(place.x()), QString::number(place.y()), tileset.name.left(80),
                             QString::number(globalId - firstId)));
}

/// Calls `visit(x, y, tile)` for each tile that is not empty.
template <typename Visit>
void forEachTile(const TilePatch& patch, const Visit& visit) {
    const quint32* tile = patch.tiles.data();
    for (int y = patch.area.top(); y <= patch.area.bottom(); ++y)
        for (int x = patch.area.left(); x <= patch.area.right(); ++x, ++tile)
            if ((*tile & tileIdBits) != 0)
                visit(x, y, *tile);
}

} // namespace

std::vector<quint32> decodeTiles(QByteArrayView text, QStringView encoding, QStringView compression,
                                 std::size_t count) {
    std::vector<quint32> tiles(count);
    if (encoding == u"csv" && parseCsvTiles(text, tiles))
        return tiles;
    if (encoding == u"base64" && unpackTiles(QByteArray::fromBase64(text.toByteArray()), compression, tiles)) {
        qFromLittleEndian<quint32>(tiles.data(), std::ssize(tiles), tiles.data());
        return tiles;
    }
    return {};
}

LevelFile composePatches(std::vector<TilePatch> patches, QSize size, const Tilesets& tilesets) {
    QRect bounds({0, 0}, size);
    for (const TilePatch& patch : patches)
        if (!bounds.contains(patch.area))
            forEachTile(patch, [&](int x, int y, quint32) { bounds |= QRect(x, y, 1, 1); });
    requireLevelSize(bounds.width(), bounds.height());

    TilePatch top{bounds, {}};
    if (!patches.empty() && patches.front().area == bounds)
        top = std::exchange(patches.front(), {});
    top.tiles.resize(static_cast<std::size_t>(bounds.width()) * bounds.height());
    for (const TilePatch& patch : patches)
        forEachTile(patch, [&](int x, int y, quint32 tile) {
            top.tiles[(y - bounds.top()) * bounds.width() + x - bounds.left()] = tile;
        });

    LevelFile file{Level(bounds.width(), std::max(bounds.height(), playRows)), {}, LevelForm::Tiled};
    if (bounds.top() < 0)
        file.notes.push_back(
            phrase("Tiled", "The highest tile is at y = %1 in Tiled, so that is taken for the top row.")
                .arg(bounds.top()));
    if (bounds.height() < playRows)
        file.notes.push_back(phrase("Tiled",
                                    "The map ends at y = %1 in Tiled, with fewer than 16 rows, so sky is added "
                                    "below them.")
                                 .arg(bounds.bottom()));
    quint32 lastTile = 0;
    Glyph glyph = Glyph::Sky;
    forEachTile(top, [&](int x, int y, quint32 tile) {
        const Cell cell{x - bounds.left(), y - bounds.top()};
        if (std::exchange(lastTile, tile) != tile)
            glyph = withFlips(glyphOfTile(tile & tileIdBits, tilesets, {x, y}), tile);
        if (glyph == Glyph::HalfWall && (tile & (flippedDown | flippedDiagonally)) != 0)
            throw FileError(QCoreApplication::translate("Tiled",
                                                        "The half wall at %1, %2 in Tiled is turned over, and a "
                                                        "level has only upper halves. Place it upright.")
                                .arg(x)
                                .arg(y));
        file.level.set(cell, glyph);
    });
    return file;
}

} // namespace sortie
