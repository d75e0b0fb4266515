#include "game/desktop/painter/rock_depth.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>

namespace sortie {
namespace {

QPolygonF airOf(Solid solid) {
    const QPointF topLeft(0, 0);
    const QPointF topRight(cellWidth, 0);
    const QPointF bottomRight(cellWidth, cellHeight);
    const QPointF bottomLeft(0, cellHeight);
    switch (solid) {
    case Solid::None:
        return {{topLeft, topRight, bottomRight, bottomLeft}};
    case Solid::UpperHalf:
        return {{bottomLeft / 2, (topRight + bottomRight) / 2, bottomRight, bottomLeft}};
    case Solid::LowerRight:
        return {{topLeft, topRight, bottomLeft}};
    case Solid::LowerLeft:
        return {{topLeft, topRight, bottomRight}};
    case Solid::UpperRight:
        return {{topLeft, bottomRight, bottomLeft}};
    case Solid::UpperLeft:
        return {{topRight, bottomRight, bottomLeft}};
    case Solid::Full:
        break;
    }
    return {};
}

double distanceToOutline(QPointF point, const QPolygonF& polygon) {
    double nearest = RockDepth::deep * RockDepth::deep;
    for (qsizetype index = 0; index < polygon.size(); ++index) {
        const QPointF edge = polygon[(index + 1) % polygon.size()] - polygon[index];
        const QPointF offset = point - polygon[index];
        const double along = std::clamp(QPointF::dotProduct(offset, edge) / QPointF::dotProduct(edge, edge), 0.0, 1.0);
        const QPointF gap = offset - edge * along;
        nearest = std::min(nearest, QPointF::dotProduct(gap, gap));
    }
    return std::sqrt(nearest);
}

/// The signed distance from the line between a cell's own solid part and its air.
double depthInCell(Solid solid, QPointF point) {
    const double diagonal = std::sqrt(cellWidth * cellWidth + cellHeight * cellHeight);
    const double underRising = (point.x() * cellHeight + point.y() * cellWidth - cellWidth * cellHeight) / diagonal;
    const double underFalling = (point.y() * cellWidth - point.x() * cellHeight) / diagonal;
    switch (solid) {
    case Solid::UpperHalf:
        return cellHeight / 2.0 - point.y();
    case Solid::LowerRight:
        return underRising;
    case Solid::UpperLeft:
        return -underRising;
    case Solid::LowerLeft:
        return underFalling;
    case Solid::UpperRight:
        return -underFalling;
    default:
        return RockDepth::deep;
    }
}

} // namespace

RockDepth::RockDepth(const Neighbourhood& neighbourhood) {
    std::vector<QPolygonF> air;
    for (int index = 0; index < 9; ++index) {
        const QPoint corner((index % 3 - 1) * cellWidth, (index / 3 - 1) * cellHeight);
        if (index != 4 && neighbourhood[index] != Solid::Full)
            air.push_back(airOf(neighbourhood[index]).translated(corner));
    }
    for (int row = 0; row < std::ssize(m_samples); ++row) {
        for (int column = 0; column < std::ssize(m_samples[row]); ++column) {
            const QPointF point(column * spacing, row * spacing);
            double depth = depthInCell(neighbourhood[4], point);
            for (const QPolygonF& polygon : air)
                depth = depth > 0 ? std::min(depth, distanceToOutline(point, polygon)) : depth;
            m_samples[row][column] = static_cast<float>(depth);
        }
    }
}

float RockDepth::at(float x, float y) const {
    const int column = static_cast<int>(x / spacing);
    const int row = static_cast<int>(y / spacing);
    const float right = x / spacing - column;
    const auto across = [&](const auto& samples) {
        return samples[column] + (samples[column + 1] - samples[column]) * right;
    };
    const float above = across(m_samples[row]);
    return above + (across(m_samples[row + 1]) - above) * (y / spacing - row);
}

} // namespace sortie
