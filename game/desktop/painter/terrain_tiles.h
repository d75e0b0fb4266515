#pragma once

#include "game/desktop/painter/rock_depth.h"
#include "game/desktop/painter/sprite_cache.h"
#include "game/scramble/level/stages.h"

#include <QHash>
#include <QImage>

#include <cstdint>
#include <map>

namespace sortie {

/// All that decides the look of a solid cell.
struct TileLook {
    static constexpr int blendColumns = 4; ///< One stage's colours turn into the next's over this many.

    Glyph glyph = Glyph::Ground;
    Neighbourhood neighbourhood{};
    std::uint8_t stage = 1;
    std::uint8_t previousStage = 1;
    std::uint8_t columnsIntoStage = blendColumns;
    std::uint8_t variant = 0; ///< Which pebbles, or which windows are lit.

    bool operator==(const TileLook&) const = default;
    friend size_t qHash(const TileLook& look, size_t seed) {
        return qHashMulti(seed, static_cast<char32_t>(look.glyph),
                          qHashBits(&look.neighbourhood, sizeof(Neighbourhood)),
                          look.stage | look.previousStage << 8 | look.columnsIntoStage << 16 | look.variant << 24);
    }
};

/// Pictures of solid cells at one size, each made when it is first wanted.
class TerrainTiles {
public:
    /// The reference holds until the next call.
    const QImage& get(const TileLook& look, QSize size);

private:
    QImage render(const TileLook& look);

    QSize m_size;
    QHash<TileLook, QImage> m_tiles;
    std::map<Neighbourhood, RockDepth> m_depths;
    SpriteCache m_sprites;
};

} // namespace sortie
