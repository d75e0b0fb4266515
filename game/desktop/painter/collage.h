#pragma once

#include "game/core/picture.h"

#include <QImage>

#include <algorithm>
#include <cmath>
#include <optional>
#include <variant>
#include <vector>

class QPainter;

namespace sortie {

inline QRect rectOf(const Box& box) {
    return {box.x, box.y, box.width, box.height};
}

/// Empty if there is none. It is several times quicker than QRect's own.
inline QRect overlapOf(const QRect& one, const QRect& other) {
    return {QPoint(std::max(one.left(), other.left()), std::max(one.top(), other.top())),
            QPoint(std::min(one.right(), other.right()), std::min(one.bottom(), other.bottom()))};
}

/// An image with its corner at `at`.
struct Print {
    QImage image;
    QPoint at;
    double opacity = 1;
};

/// A colour that goes from `top` to `bottom` over `height` rows, from the row `y` on.
struct Shade {
    Colour top = 0;
    Colour bottom = 0;
    int y = 0;
    int height = 1;

    Colour at(int row) const { return top == bottom ? top : mixed(top, bottom, (row - y + 0.5) / height); }
};

/// Half the width of a circle, that far above or below its centre.
inline double halfChordOf(double radius, double off) {
    return radius > std::abs(off) ? std::sqrt(radius * radius - off * off) : 0;
}

/// A shade between two circles, with soft edges. With `inner` below 0 it has no hole.
struct Round {
    Shade shade;
    QPointF centre;
    double outer = 0;
    double inner = -1;

    QImage imageOf(const QRect& area) const;
};

/// A rectangle of device pixels, and what is laid on it.
struct Patch {
    QRect area;
    std::variant<Print, Shade, Round> ink;
};

/// A picture as patches, back to front. A large frame does not fit the processor's cache, so it is painted in strips
/// that do, each with all its layers, and what lies under an opaque patch is left out.
class Collage {
public:
    /// Later patches are cut to this.
    void clipTo(const QRect& area) { m_clip = area; }
    void add(Patch patch);
    void clear();

    const std::vector<Patch>& patches() const { return m_patches; }
    /// Paints all of it, within the painter's own clip.
    void paint(QPainter& painter) const;
    /// Paints only these areas. It replaces the painter's clip.
    void paint(QPainter& painter, const std::vector<QRect>& areas) const;

private:
    std::vector<Patch> m_patches;
    std::optional<QRect> m_clip;
    QRect m_bounds;
};

} // namespace sortie
