#include "game/desktop/painter/level_painter.h"

#include "game/core/random.h"
#include "game/desktop/painter/fill_rows.h"
#include "game/desktop/painter/stage_palette.h"
#include "game/scramble/level/metrics.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace sortie {
namespace {

/// Calls `visit` for each cell of the level in the view, and `margin` columns more on each side.
template <typename Visit>
void forVisibleCells(const Level& level, const LevelView& view, int margin, Visit visit) {
    const auto rowAt = [&](int y) { return qFloor((y - view.origin.y()) / view.scale / cellHeight); };
    const int firstRow = std::max(rowAt(view.area.top()), 0);
    const int lastRow = std::min(rowAt(view.area.bottom() + 1), level.rows() - 1);
    const int lastColumn = std::min(view.lastColumn() + margin, level.columns() - 1);
    for (int column = std::max(view.firstColumn() - margin, 0); column <= lastColumn; ++column) {
        const auto glyphs = level.column(column);
        for (int row = firstRow; row <= lastRow; ++row)
            if (glyphs[row] != Glyph::Sky)
                visit(Cell{column, row}, glyphs[row]);
    }
}

TileLook lookOf(const Level& level, const Stages& stages, Cell cell, Glyph glyph) {
    TileLook look{glyph};
    for (int index = 0; index < 9; ++index) {
        // Beyond the top, the bottom and the start lies the rock's mirror image, so no edge is lit there.
        const Cell neighbour{cell.column + index % 3 - 1, cell.row + index / 3 - 1};
        const Cell inside{std::max(neighbour.column, 0), std::clamp(neighbour.row, 0, level.rows() - 1)};
        Glyph beside = level.at(inside);
        if (neighbour.row != inside.row)
            beside = beside == Glyph::HalfWall && neighbour.row < 0 ? Glyph::Wall : flippedVertically(beside);
        look.neighbourhood[index] = solidOf(neighbour.column < 0 ? flippedHorizontally(beside) : beside);
    }
    const bool buried = std::count(look.neighbourhood.begin(), look.neighbourhood.end(), Solid::Full) == 9;
    if (buried || glyph == Glyph::Wall)
        look.variant = scatter(cell.column * maxRows + cell.row) % (buried ? 8 : 2);

    const auto& all = stages.all();
    look.stage = look.previousStage = all.empty() ? 1 : all.front().number;
    for (std::size_t index = 1; index < all.size() && all[index].marker.column <= cell.column; ++index) {
        look.columnsIntoStage = std::min(cell.column - all[index].marker.column, TileLook::blendColumns);
        look.previousStage = all[look.columnsIntoStage < TileLook::blendColumns ? index - 1 : index].number;
        look.stage = all[index].number;
    }
    return look;
}

} // namespace

void LevelPainter::paintSky(QPainter& painter, const Stages& stages, const LevelView& view) {
    int left = view.area.left();
    const auto& all = stages.all();
    for (std::size_t index = 0; left <= view.area.right(); ++index) {
        const int next = index + 1 < all.size() ? view.xOf(all[index + 1].marker.column * cellWidth) : INT_MAX;
        const int right = std::min(next, view.area.right() + 1);
        if (right <= left)
            continue;
        const StagePalette& palette = paletteOf(all.empty() ? 1 : all[index].number);
        fillRows(painter, {left, view.area.top(), right - left, view.area.height()}, [&](int y) {
            const double depth = std::min((y - view.origin.y()) / (playRows * cellHeight * view.scale), 1.0);
            return mixed(palette.skyTop, palette.skyBottom, 0.7 * depth);
        });
        left = right;
    }
}

void LevelPainter::paintTerrain(QPainter& painter, const Level& level, const Stages& stages, const LevelView& view) {
    // Cells differ by a pixel in size at most scales; each takes what it needs of the larger tile.
    const QSize tileSize(qCeil(cellWidth * view.scale), qCeil(cellHeight * view.scale));
    forVisibleCells(level, view, 0, [&](Cell cell, Glyph glyph) {
        const QRect target = view.rectOf(cell);
        if (solidOf(glyph) != Solid::None && !target.isEmpty())
            painter.drawImage(target.topLeft(), m_tiles.get(lookOf(level, stages, cell, glyph), tileSize),
                              QRect({0, 0}, target.size()));
    });
}

void LevelPainter::paintObjects(QPainter& painter, const Level& level, const LevelView& view) {
    forVisibleCells(level, view, 1, [&](Cell cell, Glyph glyph) {
        if (roleOf(glyph) == Role::Terrain)
            return;
        const Box box = objectBox(glyph, cell);
        const QSize size(qRound(box.width * view.scale), qRound(box.height * view.scale));
        painter.drawImage(view.xOf(box.x), view.yOf(box.bottom()) - size.height(),
                          m_sprites.get(infoOf(glyph).sprite, size));
    });
}

void LevelPainter::paint(QPainter& painter, const Level& level, const Stages& stages, const LevelView& view) {
    paintSky(painter, stages, view);
    paintTerrain(painter, level, stages, view);
    paintObjects(painter, level, view);
}

QImage glyphPicture(Glyph glyph, QSize size, int stage) {
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    if (roleOf(glyph) == Role::Terrain) {
        TileLook look{glyph};
        look.neighbourhood[4] = solidOf(glyph);
        look.stage = stage;
        painter.drawImage(0, 0, TerrainTiles().get(look, size));
    } else if (glyph != Glyph::Sky) {
        const Box box = objectBox(glyph, {});
        const QSize wanted(box.width * size.width() / cellWidth, box.height * size.height() / cellHeight);
        const QSize fitted = wanted.width() > size.width() ? wanted.scaled(size, Qt::KeepAspectRatio) : wanted;
        painter.drawImage((size.width() - fitted.width()) / 2, (size.height() - fitted.height()) / 2,
                          SpriteCache().get(infoOf(glyph).sprite, fitted));
    }
    return picture;
}

QImage levelOverview(const Level& level, const Stages& stages, QSize size) {
    QImage overview(size, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(overview.bits());
    for (int x = 0; x < size.width(); ++x) {
        const int column = static_cast<int>(qint64{x} * level.columns() / size.width());
        const StagePalette& palette = paletteOf(stages.numberAt(column));
        bool airAbove = false;
        for (int y = 0; y < size.height(); ++y) {
            const Glyph glyph = level.at({column, y * playRows / size.height()});
            const Role role = roleOf(glyph);
            QRgb colour = mixed(palette.skyTop, palette.skyBottom, 0.5 * y / size.height());
            if (role == Role::Terrain)
                colour = airAbove ? palette.rim : mixed(palette.soil, palette.crust, glyph == Glyph::Wall ? 0 : 0.35);
            else if (role == Role::Target || role == Role::Flyer)
                colour = mixed(colour, glyph == Glyph::Tank ? 0xffffd23e : 0xffffffff, 0.75);
            airAbove = role != Role::Terrain;
            pixels[y * size.width() + x] = colour;
        }
    }
    return overview;
}

} // namespace sortie
