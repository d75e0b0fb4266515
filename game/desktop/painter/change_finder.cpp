#include "game/desktop/painter/change_finder.h"

#include <bit>
#include <utility>

namespace sortie {
namespace {

constexpr QSize tileSize(64, 32);

template <typename... Values>
std::uint64_t digestOf(std::uint64_t digest, Values... values) {
    for (const std::uint64_t value : {static_cast<std::uint64_t>(values)...})
        digest = std::rotl((digest ^ value) * 0x9e3779b97f4a7c15, 29);
    return digest;
}

std::uint64_t bitsOf(double value) {
    return std::bit_cast<std::uint64_t>(value);
}

std::uint64_t digestOf(const Print& print) {
    return digestOf(1, print.image.cacheKey(), print.at.x(), print.at.y(), bitsOf(print.opacity));
}

std::uint64_t digestOf(const Shade& shade) {
    return digestOf(2, shade.top, shade.bottom, shade.y, shade.height);
}

std::uint64_t digestOf(const Round& round) {
    return digestOf(digestOf(round.shade), bitsOf(round.centre.x()), bitsOf(round.centre.y()), bitsOf(round.outer),
                    bitsOf(round.inner));
}

QRect tileAt(int column, int row) {
    return {QPoint(column * tileSize.width(), row * tileSize.height()), tileSize};
}

} // namespace

std::vector<QRect> ChangeFinder::changesIn(const Collage& frame, QSize size) {
    const QRect whole({0, 0}, size);
    const int columns = size.width() / tileSize.width() + 1;
    const int rows = size.height() / tileSize.height() + 1;
    std::vector<std::uint64_t> digests(static_cast<std::size_t>(columns) * rows);
    for (const Patch& patch : frame.patches()) {
        const QRect area = overlapOf(patch.area, whole);
        if (area.isEmpty())
            continue;
        const std::uint64_t ink = std::visit([](const auto& each) { return digestOf(each); }, patch.ink);
        for (int row = area.top() / tileSize.height(); row <= area.bottom() / tileSize.height(); ++row) {
            for (int column = area.left() / tileSize.width(); column <= area.right() / tileSize.width(); ++column) {
                const QRect part = overlapOf(area, tileAt(column, row));
                std::uint64_t& digest = digests[row * columns + column];
                digest = digestOf(digest, ink, part.left() << 16 | part.right(), part.top() << 16 | part.bottom());
            }
        }
    }

    const std::vector<std::uint64_t> before = std::exchange(m_digests, std::move(digests));
    if (std::exchange(m_size, size) != size)
        return {whole};
    std::vector<QRect> changes;
    for (int index = 0; index < columns * rows; ++index) {
        if (m_digests[index] == before[index])
            continue;
        const QRect tile = overlapOf(tileAt(index % columns, index / columns), whole);
        // Painting a tile in between costs less than starting again.
        if (!changes.empty() && changes.back().top() == tile.top() &&
            tile.left() - changes.back().right() <= tileSize.width() + 1)
            changes.back().setRight(tile.right());
        else
            changes.push_back(tile);
    }
    return changes;
}

} // namespace sortie
