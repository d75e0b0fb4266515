#include "editor/view/look_picture.h"

#include "game/desktop/painter/picture_painter.h"
#include "game/scramble/level/metrics.h"
#include "game/scramble/scenery/landscape.h"

#include <QPainter>
#include <QPixmapCache>

#include <algorithm>

namespace sortie {
namespace {

/// Ground that climbs to a plateau on the right, which leaves the backdrop in view.
Level sampleIn(Look look) {
    Level level(34);
    level.settings.styles[0].look = look;
    for (int column = 0; column < level.columns(); ++column) {
        const int climbed = std::clamp(column - 20, 0, 5);
        const int top = playRows - 3 - climbed;
        for (int row = top; row < playRows; ++row)
            level.set({column, row}, Glyph::Ground);
        if (column >= 20 && climbed < 5)
            level.set({column, top - 1}, Glyph::Rising);
    }
    return level;
}

} // namespace

QPixmap lookPicture(Look look) {
    const QString key = "look-" + QString::number(static_cast<int>(look));
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    QImage image(192, 108, QImage::Format_RGB32);
    const double scale = 1.0 * image.height() / fieldHeight;
    Picture picture;
    scramble::drawLandscape(picture, sampleIn(look), {}, 0, {0, 0, image.width() / scale, fieldHeight});
    {
        QPainter painter(&image);
        PicturePainter().paint(painter, picture, {}, scale);
    }
    pixmap = QPixmap::fromImage(image);
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace sortie
