#pragma once

#include "game/scramble/rules/scramble_motion.h"

#include <vector>

namespace sortie::test {

inline constexpr std::array<Buttons, 6> steerings{0, Up, Down, Right, Right | Up, Right | Down};

/// Every state of the ship in every tick, found with the game's own movement and collision and no bit sets.
class PlainSearch {
public:
    PlainSearch(const Terrain& terrain, Cell marker, bool mayFall = false) : m_start(shipStart(marker).x) {
        m_ticks.push_back({{0, shipStart(marker).y}});
        for (int camera = m_start + scramble::cameraSpeed; camera <= terrain.columns() * cellWidth;
             camera += scramble::cameraSpeed) {
            std::vector<scramble::Ship> next;
            std::vector<char> seen(slotCount);
            const auto visit = [&](scramble::Ship ship) {
                if (ship.y > shipMaxY || seen[slotOf(ship)] != 0)
                    return;
                seen[slotOf(ship)] = 1;
                if (!terrain.hits(shipBox({camera + ship.offset, ship.y})))
                    next.push_back(ship);
            };
            for (const scramble::Ship ship : m_ticks.back()) {
                for (const Buttons buttons : steerings)
                    visit(scramble::steered(ship, {buttons}));
                if (mayFall)
                    visit(scramble::fallen(ship));
            }
            if (next.empty())
                break;
            m_ticks.push_back(std::move(next));
        }
    }

    static constexpr int slotCount = (scramble::maxOffset + 1) * (shipMaxY + 1);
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
            std::vector<char> later(slotCount);
            for (const scramble::Ship ship : ticks[tick])
                later[slotOf(ship)] = 1;
            std::erase_if(ticks[tick - 1], [&](scramble::Ship ship) {
                return std::none_of(steerings.begin(), steerings.end(),
                                    [&](Buttons buttons) { return later[slotOf(scramble::steered(ship, {buttons}))]; });
            });
        }
        return ticks;
    }

private:
    int m_start;
    std::vector<std::vector<scramble::Ship>> m_ticks;
};

} // namespace sortie::test
