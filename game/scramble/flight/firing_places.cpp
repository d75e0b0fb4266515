#include "game/scramble/flight/firing_places.h"

#include "game/scramble/flight/course_ends.h"

namespace sortie::flight {
namespace {

constexpr Box atMuzzle = scramble::muzzle({});

/// The first age at which a bomb has lost its forward throw.
constexpr int steadyBombAge = [] {
    int age = 0;
    while (scramble::movedBomb({}, age) != scramble::movedBomb({}, fieldHeight))
        ++age;
    return age;
}();

/// How often a shot that is fired at this offset moves while it can still hit.
constexpr int shotMoves(int range, int offset) {
    return (range - offset - atMuzzle.x - scramble::cameraSpeed) / (scramble::shotSpeed - scramble::cameraSpeed);
}

/// The ship is safe from the tick of the last base's end, so it may fire from a move that would be a crash.
/// This holds all that such a shot or bomb can touch in that tick, for a ship that was at (0, 0) the tick before.
constexpr Box lastGaspReach = [] {
    const Box bomb = scramble::movedBomb(atMuzzle, 0);
    const int right = scramble::movedShot(atMuzzle).right() + scramble::cameraSpeed + scramble::acceleration;
    const int top = atMuzzle.y - scramble::climbSpeed;
    return Box{bomb.x, top, right - bomb.x, bomb.bottom() + scramble::climbSpeed - top};
}();

bool mayBeHitFrom(const scramble::Course& course, const Places& reached, const Box& target) {
    for (int x = FiringPlaces::lastX(target); x + lastGaspReach.right() > target.x; x -= grain)
        if ((reached.at(x) & overlapHeights(lastGaspReach, x, target)).any())
            return true;
    const FiringPlaces firing(course, target);
    for (int x = FiringPlaces::lastX(target); x >= FiringPlaces::firstX(course.rules, target); x -= grain)
        if ((reached.at(x) & firing.at(x, 0)).any())
            return true;
    return false;
}

} // namespace

int FiringPlaces::firstX(const Rules& rules, const Box& target) {
    return (target.x - atMuzzle.right() - shotMoves(rules.range(), 0) * scramble::shotSpeed) / grain * grain;
}

int FiringPlaces::lastX(const Box& target) {
    return lastCameraToHit(target) / grain * grain;
}

FiringPlaces::FiringPlaces(const scramble::Course& course, const Box& target)
    : m_range(course.rules.range()), m_target(target) {
    const int first = firstX(course.rules, target);
    const int last = lastX(target) + scramble::shotSpeed;
    const Places clear = clearForProjectile(course.terrain, first, last);
    const Heights inField = Heights::between(0, fieldHeight - atMuzzle.y);
    Places onTarget(first, last);
    for (int x = last; x + atMuzzle.right() > target.x; x -= grain)
        onTarget[x] = overlapHeights(atMuzzle, x, target) & inField;
    // Where a projectile that has just moved either hits, or flies on to hit from one of `later`.
    const auto arriving = [&](int x, const Places& later) { return onTarget.at(x) | (clear.at(x) & later.at(x)); };

    m_shots = Places(first, last);
    for (int x = last; x >= first; x -= grain)
        m_shots[x] = arriving(x + scramble::shotSpeed, m_shots);

    m_bombs = Places(first, last);
    const Box steady = scramble::movedBomb({}, steadyBombAge);
    for (int x = last; x >= first; x -= grain)
        m_bombs[x] = arriving(x + steady.x, m_bombs).moved(-steady.y);
    // From left to right, so that each age reads the next one's places before it replaces them.
    for (int age = steadyBombAge - 1; age >= 0; --age) {
        const Box move = scramble::movedBomb({}, age);
        for (int x = first; x <= last; x += grain)
            m_bombs[x] = arriving(x + move.x, m_bombs).moved(-move.y);
    }
}

Heights FiringPlaces::at(int x, int offset) const {
    const bool inRange = x + atMuzzle.right() + shotMoves(m_range, offset) * scramble::shotSpeed > m_target.x;
    return inRange ? m_shots.at(x) | m_bombs.at(x) : m_bombs.at(x);
}

std::vector<bool> mayBeHit(const scramble::Course& course, std::span<const Flights> flights,
                           std::span<const Box> targets, Cancel cancel) {
    // Targets share one walk through the flights unless a block lies between them, or the walk grows long.
    constexpr int longestWalk = 8 * blockWidth;
    std::vector<bool> hit(targets.size(), true);
    for (std::size_t first = 0, end = 0; first < targets.size() && !cancel.requested(); first = end) {
        for (end = first + 1; end < targets.size(); ++end)
            if (targets[end].x - targets[end - 1].x > blockWidth || targets[end].x - targets[first].x > longestWalk)
                break;
        const Places reached = placesReached(course, flights, FiringPlaces::firstX(course.rules, targets[first]),
                                             FiringPlaces::lastX(targets[end - 1]));
        for (std::size_t index = first; index < end && !cancel.requested(); ++index)
            hit[index] = mayBeHitFrom(course, reached, targets[index]);
    }
    return hit;
}

bool mayBeBeaten(const scramble::Course& course, const Flights& flights, Cell flagship, int acts) {
    // The tick of the crash counts, since shots strike first.
    const int lastCamera = std::min(flights.lastCamera + scramble::cameraSpeed, course.rightEdge());
    return lastCamera >= firstCameraToHurt(course.rules, flagship, flights.marker, acts);
}

} // namespace sortie::flight
