#pragma once

#include "game/core/geometry.h"

#include <array>
#include <memory>
#include <vector>

namespace sortie::scramble {

/// The cells whose target was destroyed or flew off. Copies share their past, so copying costs the same
/// however long the flight has been.
class Wrecks {
public:
    void add(Cell cell);
    /// Forgets the wrecks from `column` on, and makes all the others known to `holds`.
    void settle(int restoredFromColumn);
    /// Knows only what was added before the last `settle`: a flight meets no cell twice between two of them.
    bool holds(Cell cell) const;

private:
    /// Cells as numbers, in bunches: most wrecks then cost no allocation, and few bytes.
    using Bunch = std::array<int, 14>;
    struct Node {
        Node(const Bunch& wrecks, std::shared_ptr<Node> before) : cells(wrecks), previous(std::move(before)) {}
        ~Node();
        Bunch cells;
        std::shared_ptr<Node> previous;
    };

    Bunch m_latest{};
    int m_latestCount = 0;
    std::shared_ptr<Node> m_recent;
    std::shared_ptr<const std::vector<int>> m_settled; ///< Sorted.
};

} // namespace sortie::scramble
