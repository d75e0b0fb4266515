#include "game/scramble/rules/wrecks.h"

#include "game/scramble/level/level.h"

#include <algorithm>

namespace sortie::scramble {
namespace {

int numberOf(Cell cell) {
    return cell.column * maxRows + cell.row;
}

} // namespace

Wrecks::Node::~Node() {
    // A long list is let go in a loop, since nested destructors would overflow the stack.
    for (auto node = std::move(previous); node.use_count() == 1;)
        node = std::shared_ptr<Node>(node->previous);
}

void Wrecks::add(Cell cell) {
    m_latest[m_latestCount++] = numberOf(cell);
    if (m_latestCount == std::ssize(m_latest)) {
        m_recent = std::make_shared<Node>(m_latest, std::move(m_recent));
        m_latestCount = 0;
    }
}

void Wrecks::settle(int restoredFromColumn) {
    std::vector<int> cells = m_settled ? *m_settled : std::vector<int>();
    cells.insert(cells.end(), m_latest.begin(), m_latest.begin() + m_latestCount);
    for (const Node* node = m_recent.get(); node != nullptr; node = node->previous.get())
        cells.insert(cells.end(), node->cells.begin(), node->cells.end());
    std::erase_if(cells, [&](int cell) { return cell / maxRows >= restoredFromColumn; });
    std::sort(cells.begin(), cells.end());
    m_latestCount = 0;
    m_recent.reset();
    m_settled = cells.empty() ? nullptr : std::make_shared<const std::vector<int>>(std::move(cells));
}

bool Wrecks::holds(Cell cell) const {
    return m_settled && std::binary_search(m_settled->begin(), m_settled->end(), numberOf(cell));
}

} // namespace sortie::scramble
