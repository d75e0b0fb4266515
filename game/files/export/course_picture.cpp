#include "game/files/export/course_picture.h"

#include "game/files/export/level_painter.h"
#include "game/files/export/png_stream.h"
#include "game/files/file_error.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <vector>

namespace sortie {

QSize coursePictureSize(const Level& level, double scale) {
    return QSize(qRound(level.columns() * cellWidth * scale), qRound(level.rows() * cellHeight * scale))
        .expandedTo({1, 1});
}

double largestPictureScale(const Level& level) {
    constexpr double maxWidth = 1'000'000;
    constexpr double maxPixels = maxWidth * playRows * cellHeight;
    constexpr double maxEnlargement = 4;
    const QSizeF full = coursePictureSize(level, 1);
    const double scale =
        std::min({maxEnlargement, maxWidth / full.width(), std::sqrt(maxPixels / full.width() / full.height())});
    return std::floor(scale * 100) / 100;
}

std::optional<QByteArray> coursePng(const Level& level, double scale, const Progress& progress) {
    if (scale > largestPictureScale(level))
        throw FileError(
            QCoreApplication::translate("Export", "The picture would be too large. Use a scale of %1 or less.")
                .arg(largestPictureScale(level)));

    // Painted in bands to bound the memory, and each band in pieces, since QPainter stops at 32767.
    constexpr int bandPixels = 8'000'000;
    constexpr int pieceWidth = 8192;
    const QSize size = coursePictureSize(level, scale);
    const int bandHeight = std::min(bandPixels / size.width(), cellHeight);
    std::vector<QRgb> band(static_cast<std::size_t>(size.width()) * bandHeight);
    const Stages stages(level);
    LevelPainter levelPainter;
    PngStream png(size);
    for (int top = 0; top < size.height(); top += bandHeight) {
        const int height = std::min(bandHeight, size.height() - top);
        for (int left = 0; left < size.width(); left += pieceWidth) {
            QImage piece(reinterpret_cast<uchar*>(&band[left]), std::min(pieceWidth, size.width() - left), height,
                         size.width() * qsizetype{sizeof(QRgb)}, QImage::Format_RGB32);
            QPainter painter(&piece);
            levelPainter.paint(painter, level, stages, {scale, {-left, -top}, piece.rect()});
        }
        for (int row = 0; row < height; ++row)
            png.addRow(&band[static_cast<std::size_t>(row) * size.width()]);
        if (progress && !progress(static_cast<double>(top + height) / size.height()))
            return std::nullopt;
    }
    return png.finish();
}

QByteArray toPng(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw FileError(QCoreApplication::translate("Export", "The picture could not be made."));
    return buffer.data();
}

} // namespace sortie
