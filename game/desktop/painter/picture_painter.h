#pragma once

#include "game/core/game.h"
#include "game/desktop/painter/sprite_cache.h"
#include "game/flow/pixel_grid.h"

#include <QCache>
#include <QHash>
#include <QImage>

namespace sortie {

/// Makes the painter's coordinates whole device pixels from the widget's corner, whatever the screen's scale.
/// At a fractional scale a widget can begin between two pixels, and this undoes that fraction too.
void useDevicePixels(QPainter& painter);

/// Draws a game's description of its picture. Everything lands on whole device pixels.
class PicturePainter {
public:
    PicturePainter();

    /// `origin` is where the picture's (0, 0) falls, and `scale` the device pixels for each of its units.
    void paint(QPainter& painter, const Picture& picture, QPoint origin, double scale) {
        paint(painter, picture.shapes, PixelGrid({origin.x(), origin.y()}, scale));
    }
    void paint(QPainter& painter, const std::vector<Shape>& shapes, PixelGrid grid);

private:
    struct LabelKey {
        QString text;
        int pixelSize;
        int maxWidth;
        QRgb colour;
        bool lettered;
        bool operator==(const LabelKey&) const = default;
        friend size_t qHash(const LabelKey& key, size_t seed) {
            return qHashMulti(seed, key.text, key.pixelSize, key.maxWidth, key.colour);
        }
    };

    void draw(QPainter& painter, const Sprite& sprite);
    void draw(QPainter& painter, const Fill& fill) const;
    void draw(QPainter& painter, const Disc& disc) const;
    void draw(QPainter& painter, const Label& label);
    void draw(QPainter& painter, const Raster& raster);
    void draw(QPainter&, const Origin& origin) { m_grid.moveTo(origin); }

    PixelGrid m_grid;
    SpriteCache m_sprites;
    QHash<std::pair<quintptr, quint64>, QImage> m_rasters;
    double m_rasterScale = 0;
    qsizetype m_rasterBytes = 0;
    QCache<LabelKey, QImage> m_labels;
};

/// Needs a QGuiApplication, for fonts.
QImage renderPicture(const Picture& picture, const GameInfo& game, double scale);

} // namespace sortie
