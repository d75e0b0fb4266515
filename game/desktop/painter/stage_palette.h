#pragma once

#include <QRgb>

namespace sortie {

struct StagePalette {
    QRgb skyTop;
    QRgb skyBottom;
    QRgb rim;   ///< The lit edge of the rock.
    QRgb crust; ///< The band under it.
    QRgb soil;
    QRgb rock;
    QRgb wall;
    QRgb window;
};

/// Stages count from 1.
const StagePalette& paletteOf(int stage);

/// `share` runs from 0, all `from`, to 1, all `to`.
inline QRgb mixed(QRgb from, QRgb to, double share) {
    const auto weight = static_cast<quint32>(qBound(0.0, share, 1.0) * 256);
    const auto pair = [&](int shift) {
        return (((from >> shift) & 0xff00ffU) * (256 - weight) + ((to >> shift) & 0xff00ffU) * weight) >> 8 & 0xff00ffU;
    };
    return pair(0) | pair(8) << 8;
}

} // namespace sortie
