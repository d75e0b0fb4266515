#include "game/desktop/painter/terrain_tiles.h"

#include "game/core/random.h"
#include "game/desktop/painter/stage_palette.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sortie {
namespace {

constexpr qsizetype tilePixelsKept = qsizetype{12} << 20;

bool isMasonry(Glyph glyph) {
    return glyph == Glyph::Wall || glyph == Glyph::HalfWall || glyph == Glyph::Pigeon;
}

/// `sharpness` is in device pixels for each world pixel, so that the bands' borders are one device pixel soft.
QRgb rockColour(const StagePalette& palette, float depth, float crustDepth, float sharpness) {
    const QRgb inside = mixed(palette.soil, palette.rock, (depth - crustDepth) / (RockDepth::deep - 2 - crustDepth));
    if (depth > crustDepth + 2)
        return inside;
    const QRgb band = mixed(palette.rim, palette.crust, (depth - 1.5F) * sharpness + 0.5F);
    return mixed(band, inside, (depth - crustDepth) * sharpness + 0.5F);
}

QRgb wallColour(const StagePalette& palette, float depth, float sharpness) {
    const QRgb face = mixed(mixed(palette.wall, palette.crust, 0.3), palette.wall, depth / 8);
    return mixed(mixed(palette.rim, palette.crust, 0.35), face, (depth - 1.6F) * sharpness + 0.5F);
}

void addPebbles(QPainter& painter, const TileLook& look) {
    const StagePalette& palette = paletteOf(look.stage);
    Random random(look.variant);
    for (int pebble = 0; pebble < look.variant % 4; ++pebble) {
        const int x = random.between(5, cellWidth - 5);
        const QPointF centre(x, 5 + pebble * 10 + random.between(0, 3));
        const double radius = 1.5 + random.fraction() * 2.5;
        painter.setBrush(QColor(0, 0, 0, 50));
        painter.drawEllipse(centre + QPointF(0, 0.9), radius, radius * 0.65);
        painter.setBrush(QColor(mixed(palette.rock, palette.soil, 0.4 + 0.25 * pebble)));
        painter.drawEllipse(centre, radius, radius * 0.65);
    }
}

void addWindows(QPainter& painter, const TileLook& look) {
    const StagePalette& palette = paletteOf(look.stage);
    const std::uint64_t lights = scatter(look.variant + 7);
    for (int index = 0; index < (look.glyph == Glyph::HalfWall ? 2 : 4); ++index) {
        const bool lit = (lights >> index * 4 & 7) < 2;
        const QPoint corner(4 + index % 2 * 14, 5 + index / 2 * 16);
        painter.setBrush(
            QColor(lit ? mixed(palette.window, palette.wall, 0.2) : mixed(palette.wall, 0xff000010, 0.42)));
        painter.drawRoundedRect(QRectF(corner, QSizeF(6, 7)), 0.8, 0.8);
    }
}

} // namespace

const QImage& TerrainTiles::get(const TileLook& look, QSize size) {
    if (size != m_size || m_tiles.size() * size.width() * size.height() > tilePixelsKept) {
        m_size = size;
        m_tiles.clear();
    }
    QImage& tile = m_tiles[look];
    if (tile.isNull())
        tile = render(look);
    return tile;
}

QImage TerrainTiles::render(const TileLook& look) {
    const RockDepth& depths = m_depths.try_emplace(look.neighbourhood, look.neighbourhood).first->second;
    const bool fillsCell = look.neighbourhood[4] == Solid::Full;
    const bool masonry = isMasonry(look.glyph);
    const float sharpness = static_cast<float>(m_size.width()) / cellWidth;
    QImage tile(m_size, fillsCell ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(tile.bits());

    for (int x = 0; x < m_size.width(); ++x) {
        const float across = (x + 0.5F) / m_size.width();
        // A whole number of waves in each cell, so that they meet at its sides.
        const float crustDepth = 5.5F + std::sin(across * 4 * std::numbers::pi_v<float>);
        const float blend = (look.columnsIntoStage + across) / TileLook::blendColumns;
        const StagePalette& palette = paletteOf(look.stage);
        for (int y = 0; y < m_size.height(); ++y) {
            const float depth = depths.at(across * cellWidth, (y + 0.5F) * cellHeight / m_size.height());
            const auto colourIn = [&](const StagePalette& colours) {
                return masonry ? wallColour(colours, depth, sharpness)
                               : rockColour(colours, depth, crustDepth, sharpness);
            };
            QRgb colour = colourIn(palette);
            if (blend < 1)
                colour = mixed(colourIn(paletteOf(look.previousStage)), colour, blend);
            pixels[y * m_size.width() + x] = fillsCell ? colour : mixed(0, colour, depth * sharpness + 0.5F);
        }
    }

    if (look.glyph == Glyph::Pigeon) {
        QPainter(&tile).drawImage(0, 0, m_sprites.get("scramble/pigeon", m_size));
    } else if (masonry || look.variant != 0) {
        QPainter painter(&tile);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.scale(sharpness, static_cast<double>(m_size.height()) / cellHeight);
        (masonry ? addWindows : addPebbles)(painter, look);
    }
    return tile;
}

} // namespace sortie
