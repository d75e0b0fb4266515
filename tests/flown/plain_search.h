#pragma once

#include "game/scramble/rules/course.h"
#include "game/scramble/rules/motion.h"

#include <vector>

namespace sortie::test {

/// Every state of the ship in every tick, found with the game's own movement and collision and no bit sets.
class PlainSearch {
public:
    PlainSearch(const scramble::Course& course, Cell marker, bool mayFall = false);

    int firstCamera() const { return m_start; }
    int lastCamera() const { return m_start + (static_cast<int>(m_ticks.size()) - 1) * scramble::cameraSpeed; }
    const std::vector<scramble::Ship>& at(int camera) const {
        return m_ticks[(camera - m_start) / scramble::cameraSpeed];
    }

    int furthestX() const;
    /// For each tick, the states that lead to one of the last tick.
    std::vector<std::vector<scramble::Ship>> survivors() const;

private:
    Rules m_rules;
    int m_start;
    std::vector<std::vector<scramble::Ship>> m_ticks;
};

} // namespace sortie::test
