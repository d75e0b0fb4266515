#include "game/scramble/rules/wrecks.h"

#include <algorithm>

namespace sortie::scramble {

Wrecks::Node::~Node() {
    // A long list is let go in a loop, since nested destructors would overflow the stack.
    for (auto node = std::move(previous); node.use_count() == 1;)
        node = std::shared_ptr<Node>(node->previous);
}

void Wrecks::add(Cell cell) {
    m_recent = std::make_shared<Node>(cell, std::move(m_recent));
}

void Wrecks::settle(int restoredFromColumn) {
    std::vector<Cell> cells = m_settled ? *m_settled : std::vector<Cell>();
    for (const Node* node = m_recent.get(); node != nullptr; node = node->previous.get())
        cells.push_back(node->cell);
    std::erase_if(cells, [&](Cell cell) { return cell.column >= restoredFromColumn; });
    std::sort(cells.begin(), cells.end());
    m_recent.reset();
    m_settled = cells.empty() ? nullptr : std::make_shared<const std::vector<Cell>>(std::move(cells));
}

bool Wrecks::holds(Cell cell) const {
    return m_settled && std::binary_search(m_settled->begin(), m_settled->end(), cell);
}

} // namespace sortie::scramble
