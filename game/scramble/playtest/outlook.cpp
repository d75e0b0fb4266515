#include "game/scramble/playtest/outlook.h"

#include "game/scramble/rules/actor.h"

#include <algorithm>

namespace sortie::playtest {

using namespace scramble;

namespace {

constexpr int leastShotRange = 24; ///< From nearer, the gun may still be loading when the ship gets there.
constexpr int leastBombHeight = 30;
constexpr int easyBombHeight = 110;

int beyond(int value, int low, int high) {
    return std::max(std::max(low - value, value - high), 0);
}

/// By how many pixels a ship must change its offset to pass a gate while it is off.
int shiftToPass(const Gate& gate, const Rules& rules, int tick, const Box& hull, int offset) {
    constexpr int spareTicks = 8;
    const int crossing = (hull.width + beamWidth) / cameraSpeed + spareTicks;
    const int leaves = tick + (gate.x + beamWidth - hull.x) / cameraSpeed + spareTicks;
    const int late = ((leaves - gate.strikesAt) % gateBeatTicks + gateBeatTicks) % gateBeatTicks;
    const int early = gateBeamTicks + crossing + spareTicks - late;
    if (early <= 0 || hull.x > gate.x + beamWidth)
        return 0;
    const int ahead = late * cameraSpeed;
    const int back = early * cameraSpeed;
    const bool canHurry = offset + ahead <= rules.maxOffset && ahead * 3 / 2 <= gate.x + beamWidth - hull.x;
    const int hopeless = gateBeatTicks * cameraSpeed;
    return std::min(canHurry ? ahead : hopeless, back <= offset ? back : hopeless);
}

} // namespace

bool Target::isInLineOfFire(Point ship) const {
    constexpr int overlap = 4;
    const Box shot = muzzle(ship);
    return shot.bottom() >= box.y + overlap && shot.y <= box.bottom() - overlap && shot.x >= approach.shotsFrom &&
           shot.x + leastShotRange <= box.x;
}

int Target::costOfPutOff(Point ship) const {
    if (ship.x + shipWidth > (byTouch ? box.right() : box.centre().x))
        return worth;

    const int level = box.y - muzzle({}).bottom();
    int climb = 0;
    int atStake = worth;
    if (byTouch) {
        climb = beyond(ship.y, box.y, box.bottom() - shipHeight);
    } else if (approach.bombHeight < leastBombHeight) {
        climb = beyond(ship.y, level + 6, level + box.height / 2);
    } else {
        // The later it is, the lower a bomb must be dropped from.
        const int inTime = 2 * (approach.bombAt - muzzle(ship).right() - 14);
        if (inTime < leastBombHeight)
            return worth;
        climb = beyond(ship.y, level - std::min({approach.bombHeight, easyBombHeight, inTime}), level);
        // While there is time to come down, that beats a wild throw from up here.
        constexpr int mostWhileInTime = 400;
        if (inTime > easyBombHeight + climb * 2 * cameraSpeed / climbSpeed)
            atStake = std::min(worth, mostWhileInTime);
    }
    constexpr int near = 40;
    return climb == 0 ? 0 : atStake * (climb + near / 2) / (climb + 3 * near);
}

void Outlook::clear() {
    for (auto& beat : hazards)
        beat.clear();
    targets.clear();
    gate.reset();
    post.reset();
}

void Outlook::attack(const Rules& rules, Point ship, Point moved, Progress& progress) const {
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Target& target = targets[index];
        int chance = 0;
        if (target.byTouch) {
            chance = rules.shipBox(ship).hits(target.box) ? 100 : 0;
        } else if (moved.y == 0 && target.isInLineOfFire(ship)) {
            progress.shot |= static_cast<TargetBits>(1U << index);
            chance = 100;
        } else if (target.worth > 0 && std::abs(target.bombError(ship).value_or(crashCost)) <= bombLeeway) {
            const int tooHigh = std::max(target.box.y - muzzle(ship).bottom() - easyBombHeight, 0);
            const bool hasty = moved.x > beatTicks * cameraSpeed;
            chance = std::max(100 - tooHigh / 4 - (hasty ? 40 : 0), 10);
        }
        if (chance > progress.chances[index])
            progress.chances[index] = static_cast<std::uint8_t>(chance);
    }
}

int Outlook::costAt(int beat, const Box& hull, Ship ship, const Progress& progress) const {
    int cost = 0;
    for (const auto& [box, target] : hazards[beat]) {
        const int across = std::max(box.x - hull.right(), hull.x - box.right());
        const int above = std::max(box.y - hull.bottom(), hull.y - box.bottom());
        if ((target & progress.shot) == 0)
            cost = std::max(cost, fearOf(std::max(across * 3 / 2, above)));
    }
    if (post) {
        const int astray = std::max(std::abs(ship.y - post->ship.y) - post->leeway.y, 0) +
                           std::max(std::abs(ship.offset - post->ship.offset) - post->leeway.offset, 0);
        cost += astray == 0 ? 0 : 10 + astray / 4;
    }
    return cost;
}

int Outlook::costAfter(const Rules& rules, int tick, Point at, int offset, const Progress& progress) const {
    int cost = gate ? 6 * shiftToPass(*gate, rules, tick, rules.shipBox(at), offset) : 0;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Target& target = targets[index];
        const int chance = progress.chances[index];
        if (target.worth > 0)
            cost += chance > 0 ? target.worth * (100 - chance) / 100 : target.costOfPutOff(at);
    }
    return cost;
}

} // namespace sortie::playtest
