#include "game/scramble/rules/scramble.h"

#include <algorithm>
#include <bit>

namespace sortie::scramble {

void Scramble::moveEnemies() {
    for (Actor& actor : m_world.actors) {
        ++actor.age;
        actor.kind->behave(actor, m_world);
    }
    std::erase_if(m_world.actors, [this](const Actor& actor) { return actor.gone || actor.box.right() <= camera(); });
}

void Scramble::enterPlacedObjects() {
    // A shot at the right edge reaches past it, and a tank is wider than its cell.
    constexpr int margin = projectileSize + 2;
    const int end = std::min((m_world.fieldRight() + margin) / cellWidth + 1, course().terrain.columns());
    for (; m_nextColumn < end; ++m_nextColumn) {
        for (unsigned rows = course().objectRows[m_nextColumn]; rows != 0; rows &= rows - 1) {
            const Cell cell{m_nextColumn, std::countr_zero(rows)};
            const Kind& kind = kindOf(course().level->at(cell));
            if (kind.prize == Prize::Base ? stands(cell) : !m_world.wrecks.holds(cell))
                m_world.enter({&kind, kind.box.moved(cornerOf(cell)), cell});
        }
    }
}

bool Scramble::shipHitsEnemy() const {
    const Box ship = m_world.shipBox();
    return std::ranges::any_of(actors(), [&](const Actor& actor) { return actor.box.hits(ship); });
}

} // namespace sortie::scramble
