#pragma once

#include "game/core/game.h"
#include "game/desktop/painter/collage.h"
#include "game/desktop/painter/label_image.h"
#include "game/desktop/painter/sprite_cache.h"
#include "game/flow/pixel_grid.h"

#include <QCache>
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
    void paint(QPainter& painter, const Picture& picture, QPoint origin, double scale);
    /// A sprite of no opacity is taken as one that will soon be wanted, and is rendered in the background.
    void addTo(Collage& collage, const std::vector<Shape>& shapes, PixelGrid grid);

private:
    void add(Collage& collage, const Sprite& sprite);
    void add(Collage& collage, const Fill& fill) const;
    void add(Collage& collage, const Disc& disc);
    void add(Collage& collage, const Label& label);
    void add(Collage& collage, const Raster& raster);
    void add(Collage&, const Origin& origin) { m_grid.moveTo(origin); }

    PixelGrid m_grid;
    SpriteCache m_sprites;
    QCache<std::pair<quintptr, quint64>, QImage> m_rasters;
    double m_rasterScale = 0;
    QCache<LabelImage, QImage> m_labels;
    QCache<std::pair<Colour, std::pair<double, double>>, QImage> m_discs; ///< By colour and both radii.
};

/// Needs a QGuiApplication, for fonts.
QImage renderPicture(const Picture& picture, const GameInfo& game, double scale);

} // namespace sortie
