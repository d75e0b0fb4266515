#include "tests/flown/plain_search.h"

#include <algorithm>
#include <array>

namespace sortie::test {
namespace {

constexpr std::array<Buttons, 9> steerings{0, Up, Down, Right, Right | Up, Right | Down, Left, Left | Up, Left | Down};

int slotOf(scramble::Ship ship) {
    return ship.offset * (shipMaxY + 1) + ship.y;
}

std::vector<char> emptySlots(const Rules& rules) {
    return std::vector<char>(slotOf({rules.maxOffset + 1, 0}));
}

} // namespace

PlainSearch::PlainSearch(const scramble::Course& course, Cell marker, bool mayFall)
    : m_rules(course.rules), m_start(shipStart(marker).x) {
    const Terrain& terrain = course.terrain;
    m_ticks.push_back({{0, shipStart(marker).y}});
    for (int camera = m_start + scramble::cameraSpeed; camera <= terrain.columns() * cellWidth;
         camera += scramble::cameraSpeed) {
        std::vector<scramble::Ship> next;
        std::vector<char> seen = emptySlots(m_rules);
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

int PlainSearch::furthestX() const {
    int furthest = 0;
    for (int camera = m_start; camera <= lastCamera(); camera += scramble::cameraSpeed)
        for (const scramble::Ship ship : at(camera))
            furthest = std::max(furthest, camera + ship.offset);
    return furthest;
}

std::vector<std::vector<scramble::Ship>> PlainSearch::survivors() const {
    auto ticks = m_ticks;
    for (std::size_t tick = ticks.size() - 1; tick > 0; --tick) {
        std::vector<char> later = emptySlots(m_rules);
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

} // namespace sortie::test
