#include "game/scramble/rules/scramble.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sortie::scramble {

void Scramble::moveEnemies() {
    const int left = m_world.fieldLeft();
    bool anyGone = false;
    for (Actor& actor : m_world.actors) {
        ++actor.age;
        actor.flash -= actor.flash > 0 ? 1 : 0;
        if (std::exchange(actor.fuse, std::max(actor.fuse - 1, 0)) == 1)
            destroy(actor);
        else
            actor.kind->behave(actor, m_world);
        actor.gone = actor.gone || actor.box.right() <= left;
        anyGone = anyGone || actor.gone;
    }
    if (anyGone)
        dropGone();
    if (!m_world.newcomers.empty())
        m_world.admitNewcomers();
}

void Scramble::dropGone() {
    std::erase_if(m_world.actors, [this](const Actor& actor) {
        if (actor.gone && actor.kind->hits > 0 && actor.kind->role != Role::Pickup && actor.armour != (Fire | Bomb))
            ++m_tally.targetsMet;
        return actor.gone;
    });
}

void Scramble::enterPlacedObjects() {
    const int end =
        std::min((m_world.fieldRight() + course().rules.entryMargin) / cellWidth + 1, course().terrain.columns());
    for (; m_nextColumn < end; ++m_nextColumn) {
        for (unsigned rows = course().objectRows[m_nextColumn]; rows != 0; rows &= rows - 1) {
            const Cell cell{m_nextColumn, std::countr_zero(rows)};
            const Kind& kind = kindOf(course().level->at(cell));
            if (kind.prize == Prize::Base ? stands(cell) : !m_world.wrecks.holds(cell))
                m_world.enter({&kind, kind.box.moved(cornerOf(cell)), cell});
        }
    }
}

/// Also collects what the ship touches, and spends its shield.
bool Scramble::shipIsStruck() {
    const Box ship = shipBox();
    const bool safe = m_safeTicks > 0;
    m_safeTicks -= safe ? 1 : 0;
    bool touched = false;
    bool struck = false;
    for (Actor& actor : m_world.actors) {
        if (!actor.touches(ship) && !actor.beaming)
            continue;
        touched = true;
        if (actor.kind->role == Role::Pickup && actor.kind->prize != Prize::None) {
            destroy(actor);
        } else if (!safe && actor.harms(ship)) {
            struck = true;
            actor.gone = m_shield && actor.kind->hits == 0;
        }
    }
    if (touched)
        dropGone();
    if (!struck || !m_shield)
        return struck;
    m_shield = false;
    m_safeTicks = course().rules.graceTicks;
    m_world.sounds |= ShieldLostSound;
    m_world.bursts.push_back({ship.centre()});
    return false;
}

} // namespace sortie::scramble
