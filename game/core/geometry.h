#pragma once

#include <algorithm>
#include <compare>

namespace sortie {

template <typename T>
struct BasicPoint {
    T x{};
    T y{};
    constexpr BasicPoint operator+(BasicPoint other) const { return {x + other.x, y + other.y}; }
    constexpr BasicPoint operator-(BasicPoint other) const { return {x - other.x, y - other.y}; }
    constexpr BasicPoint operator*(T factor) const { return {x * factor, y * factor}; }
    constexpr T dot(BasicPoint other) const { return x * other.x + y * other.y; }
    bool operator==(const BasicPoint&) const = default;
};

/// A rectangle by its top-left corner; y grows downward.
template <typename T>
struct BasicBox {
    T x{};
    T y{};
    T width{};
    T height{};

    static constexpr BasicBox around(T centreX, T centreY, T width, T height) {
        return {centreX - width / 2, centreY - height / 2, width, height};
    }

    constexpr T right() const { return x + width; }
    constexpr T bottom() const { return y + height; }
    constexpr BasicPoint<T> centre() const { return {x + width / 2, y + height / 2}; }
    constexpr BasicBox moved(T dx, T dy) const { return {x + dx, y + dy, width, height}; }
    constexpr BasicBox moved(BasicPoint<T> by) const { return moved(by.x, by.y); }

    /// Touching edges do not count.
    constexpr bool hits(const BasicBox& other) const {
        // One branch in place of four, which the processor cannot guess.
        return std::min(std::min(other.right() - x, right() - other.x),
                        std::min(other.bottom() - y, bottom() - other.y)) > 0;
    }
    constexpr bool holds(BasicPoint<T> point) const {
        return x <= point.x && point.x < right() && y <= point.y && point.y < bottom();
    }
    bool operator==(const BasicBox&) const = default;
};

using Point = BasicPoint<int>;
using Box = BasicBox<int>;
using PointF = BasicPoint<double>;
using BoxF = BasicBox<double>;

constexpr PointF exact(Point point) {
    return {1.0 * point.x, 1.0 * point.y};
}
constexpr BoxF exact(const Box& box) {
    return {1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height};
}

/// A place in a level's grid, counted from 0.
struct Cell {
    int column = 0;
    int row = 0;
    auto operator<=>(const Cell&) const = default;
};

} // namespace sortie
