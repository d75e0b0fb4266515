#pragma once

#include "game/scramble/rules/course.h"
#include "game/scramble/rules/motion.h"

#include <vector>

namespace sortie::test {

inline constexpr std::array<Buttons, 9> steerings{0,    Up,        Down,       Right, Right | Up, Right | Down,
                                                  Left, Left | Up, Left | Down};

/// Every state of the ship in every tick, found with the game's own movement and collision and no bit sets.
class PlainSearch {
public:
    PlainSearch(const scramble::Course& course, Cell marker, bool mayFall = false)
        : m_rules(course.rules), m_start(shipStart(marker).x) {
        const Terrain& terrain = course.terrain;
        m_ticks.push_back({{0, shipStart(marker).y}});
        for (int camera = m_start + scramble::cameraSpeed; camera <= terrain.columns() * cellWidth;
             camera += scramble::cameraSpeed) {
            std::vector<scramble::Ship> next;
            std::vector<char> seen(slotCount());
            const auto visit = [&](scramble::Ship ship) {
                if (ship.y > shipMaxY || seen[slotOf(ship)] != 0)
                    return;
                seen[slotOf(ship)] = 1;
                if (!terrain.hits(m_rules.shipBox({camera + ship.offset, ship.y})))
                    next.push_back(ship);
            };
            for (const scramble::Ship ship : m_ticks.back()) {
                for (const Buttons buttons : steerings)
                    visit(scramble::steered(m_rules, ship, {buttons}));
                if (mayFall)
                    visit(scramble::fallen(ship));
            }
            if (next.empty())
                break;
            m_ticks.push_back(std::move(next));
        }
    }

    int slotCount() const { return (m_rules.maxOffset + 1) * (shipMaxY + 1); }
    static int slotOf(scramble::Ship ship) { return ship.offset * (shipMaxY + 1) + ship.y; }

    int firstCamera() const { return m_start; }
    int lastCamera() const { return m_start + (static_cast<int>(m_ticks.size()) - 1) * scramble::cameraSpeed; }
    const std::vector<scramble::Ship>& at(int camera) const {
        return m_ticks[(camera - m_start) / scramble::cameraSpeed];
    }

    int furthestX() const {
        int furthest = 0;
        for (int camera = m_start; camera <= lastCamera(); camera += scramble::cameraSpeed)
            for (const scramble::Ship ship : at(camera))
                furthest = std::max(furthest, camera + ship.offset);
        return furthest;
    }

    /// For each tick, the states that lead to one of the last tick.
    std::vector<std::vector<scramble::Ship>> survivors() const {
        auto ticks = m_ticks;
        for (std::size_t tick = ticks.size() - 1; tick > 0; --tick) {
            std::vector<char> later(slotCount());
            for (const scramble::Ship ship : ticks[tick])
                later[slotOf(ship)] = 1;
            std::erase_if(ticks[tick - 1], [&](scramble::Ship ship) {
                return std::none_of(steerings.begin(), steerings.end(), [&](Buttons buttons) {
                    return later[slotOf(scramble::steered(m_rules, ship, {buttons}))];
                });
            });
        }
        return ticks;
    }

private:
    Rules m_rules;
    int m_start;
    std::vector<std::vector<scramble::Ship>> m_ticks;
};

} // namespace sortie::test
