#pragma once

#include "game/core/geometry.h"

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
    struct Node {
        Node(Cell wreck, std::shared_ptr<Node> before) : cell(wreck), previous(std::move(before)) {}
        ~Node();
        Cell cell;
        std::shared_ptr<Node> previous;
    };

    std::shared_ptr<Node> m_recent;
    std::shared_ptr<const std::vector<Cell>> m_settled; ///< Sorted.
};

} // namespace sortie::scramble
