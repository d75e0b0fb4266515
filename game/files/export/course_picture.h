#pragma once

#include "game/scramble/level/level.h"

#include <QByteArray>
#include <QImage>

#include <functional>
#include <optional>

namespace sortie {

/// Is told how much of the work is done, from 0 to 1, and returns false to cancel it.
using Progress = std::function<bool(double done)>;

QSize coursePictureSize(const Level& level, double scale);
/// In whole hundredths. Most programs refuse a PNG that is over a million pixels wide.
double largestPictureScale(const Level& level);

/// A PNG of the whole course, or nothing if cancelled. Throws FileError above largestPictureScale().
std::optional<QByteArray> coursePng(const Level& level, double scale, const Progress& progress = {});

QByteArray toPng(const QImage& image);

} // namespace sortie
