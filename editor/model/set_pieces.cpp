#include "editor/model/set_pieces.h"

#include "game/files/level_file.h"

namespace sortie {
namespace {

SetPiece shippedPiece(const char* stem, Phrase name) {
    const Level level = readLevelFile(QStringLiteral(":/stamps/%1.txt").arg(stem)).level;
    return {std::move(name), stampFromLevel(level), level.settings.wide};
}

} // namespace

const std::vector<SetPiece>& setPieces() {
    static const std::vector<SetPiece> pieces{
        shippedPiece("volcano", phrase("Stamps", "Volcano")),
        shippedPiece("twin-peaks", phrase("Stamps", "Twin peaks")),
        shippedPiece("towers", phrase("Stamps", "Towers")),
        shippedPiece("fortress", phrase("Stamps", "Fortress")),
        shippedPiece("fuel-depot", phrase("Stamps", "Fuel depot")),
        shippedPiece("missile-silos", phrase("Stamps", "Missile silos")),
        shippedPiece("shaft", phrase("Stamps", "Shaft")),
        shippedPiece("grotto", phrase("Stamps", "Grotto")),
        shippedPiece("stalactites", phrase("Stamps", "Stalactites")),
        shippedPiece("floating-island", phrase("Stamps", "Floating island")),
        shippedPiece("pigeon-temple", phrase("Stamps", "Pigeon temple")),
        shippedPiece("enemy-base", phrase("Stamps", "Enemy base")),
        shippedPiece("turret-nest", phrase("Stamps", "Turret nest")),
        shippedPiece("minefield", phrase("Stamps", "Minefield")),
        shippedPiece("gate-corridor", phrase("Stamps", "Gate corridor")),
    };
    return pieces;
}

} // namespace sortie
