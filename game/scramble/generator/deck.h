#pragma once

#include "game/core/random.h"

#include <utility>
#include <vector>

namespace sortie::generator {

/// Deals its cards in random order, in rounds. In each round one card stands in for up to `encores` others,
/// which gives a stage a motif of its own and keeps two seeds from showing the same things.
template <typename Card>
class Deck {
public:
    explicit Deck(std::vector<Card> cards, int encores = 2) : m_cards(std::move(cards)), m_encores(encores) {}

    Card deal(Random& random) {
        if (m_round.empty()) {
            m_round = m_cards;
            const Card motif = pick(random);
            for (int encore = 0; encore < m_encores; ++encore)
                pick(random) = motif;
        }
        std::swap(pick(random), m_round.back());
        const Card card = m_round.back();
        m_round.pop_back();
        return card;
    }

private:
    Card& pick(Random& random) { return m_round[random.between(0, static_cast<int>(m_round.size()) - 1)]; }

    std::vector<Card> m_cards;
    std::vector<Card> m_round;
    int m_encores;
};

} // namespace sortie::generator
