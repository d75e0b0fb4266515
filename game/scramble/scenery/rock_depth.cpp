#include "game/scramble/scenery/rock_depth.h"

#include <algorithm>
#include <cmath>

namespace sortie::scramble {
namespace {

using Outline = std::vector<PointF>;

Outline airOf(Solid solid) {
    constexpr PointF topLeft{0, 0};
    constexpr PointF topRight{cellWidth, 0};
    constexpr PointF bottomRight{cellWidth, cellHeight};
    constexpr PointF bottomLeft{0, cellHeight};
    switch (solid) {
    case Solid::None:
        return {topLeft, topRight, bottomRight, bottomLeft};
    case Solid::UpperHalf:
        return {{0, cellHeight / 2.0}, {cellWidth, cellHeight / 2.0}, bottomRight, bottomLeft};
    case Solid::LowerRight:
        return {topLeft, topRight, bottomLeft};
    case Solid::LowerLeft:
        return {topLeft, topRight, bottomRight};
    case Solid::UpperRight:
        return {topLeft, bottomRight, bottomLeft};
    case Solid::UpperLeft:
        return {topRight, bottomRight, bottomLeft};
    case Solid::Full:
        break;
    }
    return {};
}

double distanceTo(const Outline& outline, PointF point) {
    double nearest = RockDepth::deep * RockDepth::deep;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const PointF edge = outline[(index + 1) % outline.size()] - outline[index];
        const PointF offset = point - outline[index];
        const PointF gap = offset - edge * std::clamp(offset.dot(edge) / edge.dot(edge), 0.0, 1.0);
        nearest = std::min(nearest, gap.dot(gap));
    }
    return std::sqrt(nearest);
}

/// The signed distance from the line between a cell's own solid part and its air.
double depthInCell(Solid solid, PointF point) {
    const double diagonal = std::sqrt(cellWidth * cellWidth + cellHeight * cellHeight);
    const double underRising = (point.x * cellHeight + point.y * cellWidth - cellWidth * cellHeight) / diagonal;
    const double underFalling = (point.y * cellWidth - point.x * cellHeight) / diagonal;
    switch (solid) {
    case Solid::UpperHalf:
        return cellHeight / 2.0 - point.y;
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
    std::array<Outline, 9> air;
    std::ranges::transform(neighbourhood, air.begin(), airOf);
    for (int row = 0; row < std::ssize(m_samples); ++row) {
        for (int column = 0; column < std::ssize(m_samples[row]); ++column) {
            const PointF point = exact(Point{column, row} * spacing);
            double depth = depthInCell(neighbourhood[4], point);
            for (int index = 0; index < 9 && depth > 0; ++index)
                if (index != 4 && !air[index].empty())
                    depth = std::min(depth,
                                     distanceTo(air[index], point - exact(cornerOf({index % 3 - 1, index / 3 - 1}))));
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

} // namespace sortie::scramble
