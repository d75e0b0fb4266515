#pragma once

#include "random.h"

#include <utility>
#include <vector>

namespace sortie::generator {

/// Deals its cards in random order, and none again until all have been dealt.
template <typename Card>
class Deck {
public:
    explicit Deck(std::vector<Card> cards) : m_cards(std::move(cards)) {}

    Card deal(Random& random) {
        if (m_left == 0)
            m_left = static_cast<int>(m_cards.size());
        --m_left;
        std::swap(m_cards[random.between(0, m_left)], m_cards[m_left]);
        return m_cards[m_left];
    }

private:
    std::vector<Card> m_cards;
    int m_left = 0;
};

} // namespace sortie::generator
