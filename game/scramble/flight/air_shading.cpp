#include "game/scramble/flight/air_shading.h"

#include "game/scramble/flight/course_ends.h"

#include <algorithm>
#include <utility>

namespace sortie::flight {
namespace {

/// A branch that goes on for this many columns right of those asked for is taken to lead somewhere.
constexpr int horizonColumns = 1000;
/// The ship takes this many columns to spread from a marker over the field's whole height.
constexpr int fanningColumns = shipMaxY / scramble::climbSpeed * scramble::cameraSpeed / cellWidth + 2;
constexpr int patchRows = 2 * playRows;

struct Visits {
    Places reached;
    Places passed; ///< By a ship that can fly on to the end, or as far as any ship gets.
};

/// Right for every x from `firstX` to `lastX`.
Visits findVisits(const scramble::Course& course, std::span<const Flights> flights, int firstX, int lastX,
                  Cancel cancel) {
    const auto base = finalStandingBase(course);
    const int goal = std::min(base ? firstCameraToHit(course.rules, objectBox(Glyph::Base, *base)) : course.rightEdge(),
                              lastX + horizonColumns * cellWidth);
    const int firstCamera = std::max(firstX - course.rules.maxOffset, 0);
    const int lastCamera = std::max(goal, lastX) + scramble::cameraSpeed;
    Visits visits{{firstCamera, lastX + course.rules.maxOffset}, {firstCamera, lastX + course.rules.maxOffset}};

    const auto isFarEnough = [&](int camera) {
        // Without the second case, all the air before a wall would be one dead end.
        return camera >= goal || std::ranges::count(flights, camera, &Flights::lastCamera) > 0;
    };
    ShipStates onward(course.rules);
    ShipStates later(course.rules);
    std::vector<ShipStates> alive(legTicks, onward);
    for (int block = lastCamera / blockWidth; block >= firstCamera / blockWidth && !cancel.requested(); --block) {
        const Places clear = clearInBlock(course, block);
        Unsettled unsettled;
        int walkedLeg = -1;
        // Most of the way to the horizon is only passed through, and needs no walk.
        const auto aliveAt = [&](int camera) -> const ShipStates& {
            if (std::exchange(walkedLeg, camera / legWidth) != camera / legWidth) {
                for (FlightWalker walker(course, flights, block); walker.camera() <= camera; walker.step())
                    if (walker.camera() / legWidth == walkedLeg)
                        alive[walker.camera() % legWidth / scramble::cameraSpeed] = walker.states();
            }
            return alive[camera % legWidth / scramble::cameraSpeed];
        };
        for (int tick = blockTicks - 1; tick >= 0; --tick) {
            const int camera = block * blockWidth + tick * scramble::cameraSpeed;
            if (camera > lastCamera || camera < firstCamera)
                continue;
            std::swap(onward, later);
            if (isFarEnough(camera)) {
                onward = aliveAt(camera);
                unsettled = {};
            } else {
                onward.precede(later, &clear[camera], unsettled);
            }
            if (camera <= lastX) {
                aliveAt(camera).addTo(visits.reached, camera);
                aliveAt(camera).addSharedTo(visits.passed, camera, onward);
            }
        }
    }
    return visits;
}

/// The patches of the strip at `left` that a ship in one of the places touches, given the heights that touch each.
std::uint32_t patchesTouched(const Places& places, const Box& ship, std::span<const Heights> touching, int left) {
    Heights heights;
    for (int x = left - (ship.right() - 1) / grain * grain; x + ship.x < left + patchWidth; x += grain)
        heights |= places.at(x);
    std::uint32_t patches = 0;
    for (int row = 0; row < patchRows; ++row)
        patches |= std::uint32_t{(heights & touching[row]).any()} << row;
    return patches;
}

/// Takes the shading off rock. Air that shares its cell with rock keeps it only along with the open air beside it,
/// or every valley would have a sliver of shading and every window of a building.
void keepToOpenAir(const Terrain& terrain, int column, std::uint32_t& left, std::uint32_t& right) {
    const unsigned solidRows = terrain.solidRows(column);
    for (unsigned rows = solidRows; rows != 0; rows &= rows - 1) {
        const int row = std::countr_zero(rows);
        const std::uint32_t upper = 1U << 2 * row;
        const std::uint32_t lower = upper << 1;
        // A slope has one patch of air, one of rock opposite, and two that are half of each.
        const auto keepSlope = [&](std::uint32_t& airSide, std::uint32_t& rockSide, std::uint32_t air) {
            const std::uint32_t rock = air ^ (upper | lower);
            const bool shaded = (airSide & air) != 0;
            airSide &= shaded ? ~0U : ~rock;
            rockSide &= shaded ? ~rock : ~(air | rock);
        };
        switch (terrain.solidAt({column, row})) {
        case Solid::LowerRight:
            keepSlope(left, right, upper);
            break;
        case Solid::LowerLeft:
            keepSlope(right, left, upper);
            break;
        case Solid::UpperRight:
            keepSlope(left, right, lower);
            break;
        case Solid::UpperLeft:
            keepSlope(right, left, lower);
            break;
        default:
            const bool airBelow = terrain.solidAt({column, row}) == Solid::UpperHalf && (solidRows >> row & 2U) == 0;
            for (std::uint32_t* side : {&left, &right})
                *side &= airBelow && (*side & lower << 1) != 0 ? ~upper : ~(upper | lower);
        }
    }
}

} // namespace

std::vector<AirStrip> shadeAir(const scramble::Course& course, std::span<const Flights> flights, int firstColumn,
                               int lastColumn, Cancel cancel) {
    std::vector<AirStrip> strips(std::max(2 * (lastColumn - firstColumn + 1), 0));
    int firstMarker = maxColumns;
    for (const Flights& each : flights)
        firstMarker = std::min(firstMarker, each.marker.column);
    const int first = std::max(firstColumn, firstMarker + fanningColumns);
    const int last = std::min(lastColumn, finalStandingBase(course).value_or(Cell{lastColumn, 0}).column);
    if (first > last)
        return strips;

    const Visits visits =
        findVisits(course, flights, first * cellWidth - shipWidth - 1, (last + 1) * cellWidth, cancel);
    const Box& hull = course.rules.hull;
    std::array<Heights, patchRows> touching;
    for (int row = 0; row < patchRows; ++row)
        touching[row] = overlapHeights(hull, 0, {hull.x, row * patchHeight, 1, patchHeight});
    std::uint32_t inField = 0;
    for (int row = 0; row < patchRows; ++row)
        inField |= std::uint32_t{(touching[row] & Heights::between(0, shipMaxY)).any()} << row;
    for (int column = first; column <= last && !cancel.requested(); ++column) {
        AirStrip* pair = &strips[2 * static_cast<std::size_t>(column - firstColumn)];
        for (const int side : {0, 1}) {
            const int left = column * cellWidth + side * patchWidth;
            const std::uint32_t reached = patchesTouched(visits.reached, hull, touching, left);
            pair[side] = {inField & ~reached, reached & ~patchesTouched(visits.passed, hull, touching, left)};
        }
        keepToOpenAir(course.terrain, column, pair[0].unreachable, pair[1].unreachable);
        keepToOpenAir(course.terrain, column, pair[0].deadEnd, pair[1].deadEnd);
    }
    return strips;
}

} // namespace sortie::flight
