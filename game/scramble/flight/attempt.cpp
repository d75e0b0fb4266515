#include "game/scramble/flight/attempt.h"

#include "game/scramble/flight/appraisal.h"
#include "game/scramble/flight/gunner.h"

#include <cstdlib>

namespace sortie::flight {
namespace {

constexpr Buttons verticalButtons = Up | Down;
constexpr Buttons throttleButtons = Left | Right;

constexpr int turnRoughness = 6;
constexpr int climbRoughness = 1;
constexpr int throttleRoughness = 10;
constexpr int scrapeRoughness = 8;
constexpr int aloofRoughness = 3;
constexpr int pointsPerRoughness = 8;
constexpr std::int64_t fuelMerit = 16;
constexpr std::int64_t baseMerit = 2 * scramble::fullFuel * fuelMerit;
constexpr std::int64_t shieldMerit = 800;
constexpr std::int64_t rapidFireMerit = 400;
constexpr std::int64_t doomedMerit = -2 * baseMerit;

Buttons steeringTo(scramble::Ship step, const scramble::Scramble& game) {
    const Rules& rules = game.course().rules;
    const int down = step.y - game.ship().y;
    Buttons buttons = 2 * std::abs(down) <= scramble::climbSpeed ? 0 : down > 0 ? Down : Up;
    const auto missedBy = [&](Buttons throttle) {
        return std::abs(scramble::steered(rules, game.ship(), {throttle}).offset - step.offset);
    };
    for (const Button throttle : {Left, Right})
        if (missedBy(throttle) < missedBy(0))
            buttons |= throttle;
    return buttons;
}

int roughnessOfChange(Buttons before, Buttons now) {
    const int changed = before ^ now;
    return ((changed & Up) != 0 ? turnRoughness : 0) + ((changed & Down) != 0 ? turnRoughness : 0) +
           ((changed & throttleButtons) != 0 ? throttleRoughness : 0) +
           ((now & verticalButtons) != 0 ? climbRoughness : 0);
}

/// A good pilot neither brushes the rock nor hides at the top of the screen.
int roughnessOfPlace(const scramble::Scramble& game) {
    constexpr int margin = 12;
    constexpr int cruisingHeight = 4 * cellHeight;
    const Terrain& terrain = game.course().terrain;
    const Box ship = game.shipBox();
    if (ship.y < margin || terrain.hits({ship.x, ship.y - margin, ship.width + margin, ship.height + 2 * margin}))
        return scrapeRoughness;
    const Box below{ship.x, ship.bottom(), 3 * ship.width, cruisingHeight};
    return below.bottom() >= fieldHeight || terrain.hits(below) ? 0 : aloofRoughness;
}

} // namespace

std::optional<Buttons> steeringWithin(const ShipStates& safe, Buttons wanted, const scramble::Scramble& game) {
    const Buttons vertical = wanted & verticalButtons;
    const std::array<int, 3> verticals{vertical, vertical == 0 ? Up : 0, vertical == Down ? Up : Down};
    const Buttons horizontal = wanted & throttleButtons;
    const std::array<int, 3> throttles{horizontal, horizontal == 0 ? Right : 0, horizontal == Left ? Right : Left};
    for (const int throttle : throttles) {
        for (const int each : verticals) {
            const auto buttons = static_cast<Buttons>(throttle | each);
            if (safe.has(scramble::steered(game.course().rules, game.ship(), {buttons})))
                return buttons;
        }
    }
    return std::nullopt;
}

bool Attempt::flyTick(Buttons steering, bool sparing, int finishX) {
    const int pass = game.timesSentBack();
    const bool falls = game.fuel() == 0;
    const scramble::Ship next =
        falls ? scramble::fallen(game.ship()) : scramble::steered(game.course().rules, game.ship(), {steering});
    const Buttons buttons = (falls ? 0 : steering) |
                            weaponsToFire(game, {game.camera() + scramble::cameraSpeed + next.offset, next.y}, sparing);
    roughness += roughnessOfChange(game.lastButtons(), buttons);
    game.step({buttons});
    trail.add(buttons);
    return game.phase() == scramble::Phase::Flying && game.timesSentBack() == pass && game.shipAt().x < finishX;
}

bool Attempt::follow(std::span<const Route::Step> route, int finishX) {
    return std::ranges::all_of(
        route, [&](const Route::Step& step) { return flyTick(steeringTo(step.ship(), game), false, finishX); });
}

void Attempt::fly(const Manoeuvre& manoeuvre, const Outlook& outlook) {
    const auto& [safe, lure, finishX] = outlook;
    const int hullWas = game.world().fight.at.y;
    const bool lured = lure && manoeuvre.lured && awaitsFire(game, lure->target);
    for (int tick = 0; tick < std::ssize(safe); ++tick) {
        const Buttons wanted = (tick < manoeuvre.verticalTicks ? manoeuvre.vertical : 0) | manoeuvre.throttle;
        const auto toLure = lured ? steeringWithin(lure->states[tick], wanted, game) : std::nullopt;
        if (!flyTick(toLure ? *toLure : steeringWithin(safe[tick], wanted, game).value_or(wanted), manoeuvre.sparing,
                     finishX))
            return;
    }
    roughness += roughnessOfPlace(game);

    const int basesLeft = game.basesStanding() - targetsUnderFire(game, scramble::Prize::Base);
    const int fuel = game.fuel() + scramble::tankFuel * targetsUnderFire(game, scramble::Prize::Fuel);
    const bool doomed = !safe.back().has(game.ship()) && (basesLeft > 0 || game.basesStanding() == 0);
    const int hullSpeed = (game.world().fight.at.y - hullWas) * scramble::fineness / static_cast<int>(safe.size());
    merit = fuel * fuelMerit - basesLeft * baseMerit + (doomed ? doomedMerit : 0) + game.score() / pointsPerRoughness -
            roughness - awkwardness(game, hullSpeed) + (game.hasShield() ? shieldMerit : 0) +
            (game.rapidTicks() > 0 ? rapidFireMerit : 0);
    if (game.world().fight.isOn())
        merit += static_cast<std::int64_t>((1 - scramble::healthOf(game.actors())) * baseMerit);
    if (lure && lure->states.back().has(game.ship()) && awaitsFire(game, lure->target))
        merit +=
            (lure->target.kind->prize == scramble::Prize::Base ? baseMerit : scramble::tankFuel * fuelMerit) * 3 / 4;
}

} // namespace sortie::flight
