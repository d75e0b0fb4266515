#include "game/files/export/level_painter.h"

#include "game/scramble/scenery/level_shapes.h"

#include <QPainter>

namespace sortie {

void LevelPainter::paintShapes(QPainter& painter, const LevelView& view, const Draw& draw) {
    const QRectF area = view.area.translated(-view.origin);
    const double end = area.right() / view.scale;
    // In pieces, since a small picture of a long level would be millions of shapes.
    constexpr double pieceWidth = 2048 * cellWidth;
    for (int piece = 0; area.left() / view.scale + piece * pieceWidth < end; ++piece) {
        const double left = area.left() / view.scale + piece * pieceWidth;
        m_picture.shapes.clear();
        draw({left, area.top() / view.scale, std::min(pieceWidth, end - left), area.height() / view.scale});
        m_painter.paint(painter, m_picture, view.origin, view.scale);
    }
}

void LevelPainter::paintSky(QPainter& painter, const Level& level, const Stages& stages, const LevelView& view) {
    paintShapes(painter, view, [&](const BoxF& window) { scramble::drawStageSkies(m_picture, level, stages, window); });
}

void LevelPainter::paintTerrain(QPainter& painter, const Level& level, const Stages& stages, const LevelView& view) {
    paintShapes(painter, view, [&](const BoxF& window) { scramble::drawTerrain(m_picture, level, stages, window); });
}

void LevelPainter::paintObjects(QPainter& painter, const Level& level, const LevelView& view) {
    paintShapes(painter, view, [&](const BoxF& window) { scramble::drawObjects(m_picture, level, window); });
}

void LevelPainter::paint(QPainter& painter, const Level& level, const Stages& stages, const LevelView& view) {
    paintSky(painter, level, stages, view);
    paintTerrain(painter, level, stages, view);
    paintObjects(painter, level, view);
}

QImage glyphPicture(Glyph glyph, QSize size) {
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const double scale = 1.0 * size.height() / cellHeight;
    if (roleOf(glyph) == Role::Terrain) {
        Level alone(2, 3);
        alone.set({1, 1}, glyph);
        LevelPainter().paintTerrain(painter, alone, {},
                                    {scale, -QPoint(cellWidth, cellHeight) * scale, picture.rect()});
    } else if (glyph != Glyph::Sky) {
        const QSize wanted = QSize(infoOf(glyph).picture.width, infoOf(glyph).picture.height) * scale;
        const QSize fitted = wanted.width() > size.width() ? wanted.scaled(size, Qt::KeepAspectRatio) : wanted;
        painter.drawImage((size.width() - fitted.width()) / 2, (size.height() - fitted.height()) / 2,
                          spriteImage(infoOf(glyph).sprite, fitted));
    }
    return picture;
}

QImage levelOverview(const Level& level, const Stages& stages, QSize size) {
    QImage overview(size, QImage::Format_RGB32);
    scramble::renderOverview(level, stages, {reinterpret_cast<Colour*>(overview.bits()), size.width(), size.height()});
    return overview;
}

} // namespace sortie
