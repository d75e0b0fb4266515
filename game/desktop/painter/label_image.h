#pragma once

#include <QHash>
#include <QImage>

namespace sortie {

/// All that decides the image of a label, in device pixels.
struct LabelImage {
    QString text;
    int pixelSize = 0;
    int maxWidth = 0;
    QRgb colour = 0;
    bool lettered = false;

    QImage render() const;
    bool operator==(const LabelImage&) const = default;
    friend size_t qHash(const LabelImage& label, size_t seed) {
        return qHashMulti(seed, label.text, label.pixelSize, label.maxWidth, label.colour);
    }
};

} // namespace sortie
