#include "game/scramble/playtest/playtest.h"

namespace sortie::playtest {
namespace {

/// Whole sentences, since other languages cannot put a name into one unchanged.
Phrase sentenceOnEnemy(const scramble::Kind* enemy) {
    if (enemy == &scramble::kindOf(scramble::Offspring::Bullet))
        return phrase("Playtest", "The worst place is row %1, column %2, where players are shot down.");
    switch (enemy != nullptr ? enemy->glyph : Glyph::Sky) {
    case Glyph::Missile:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit a missile.");
    case Glyph::Tank:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit a fuel tank.");
    case Glyph::Mystery:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit a mystery target.");
    case Glyph::Base:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit the base.");
    case Glyph::Ufo:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit a UFO.");
    case Glyph::Fireball:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit a fireball.");
    case Glyph::Turret:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit a turret.");
    case Glyph::Mine:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit a mine.");
    case Glyph::Gate:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit a gate or its beam.");
    case Glyph::Squadron:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit a squadron.");
    case Glyph::Chaser:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit a chaser.");
    case Glyph::Flagship:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit the flagship.");
    default:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit an enemy.");
    }
}

Phrase sentenceOn(const WorstPlace& worst) {
    switch (worst.crashes.cause) {
    case Loss::Terrain:
        return phrase("Playtest", "The worst place is row %1, column %2, where players hit the rock.");
    case Loss::Enemy:
        return sentenceOnEnemy(worst.enemy);
    case Loss::Fuel:
        return phrase("Playtest", "The worst place is row %1, column %2, where players run out of fuel.");
    case Loss::MissedBase:
        break;
    }
    return phrase("Playtest", "The worst place is row %1, column %2, where players leave the base standing.");
}

} // namespace

Phrase describe(const WorstPlace& worst) {
    return sentenceOn(worst).arg(worst.crashes.cell.row + 1).arg(worst.crashes.cell.column + 1);
}

} // namespace sortie::playtest
