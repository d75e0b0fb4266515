#include "air_shading.h"

#include "course_ends.h"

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
    const auto base = finalBase(course);
    const int goal = std::min(base ? firstCameraToHit(objectBox(Glyph::Base, *base)) : course.rightEdge(),
                              lastX + horizonColumns * cellWidth);
    const int firstCamera = std::max(firstX - scramble::maxOffset, 0);
    const int lastCamera = std::max(goal, lastX);
    Visits visits{{firstCamera, lastX + scramble::maxOffset}, {firstCamera, lastX + scramble::maxOffset}};

    std::vector<ShipStates> alive(blockTicks);
    std::array<ShipStates, 2> buffers;
    ShipStates* onward = &buffers[0];
    ShipStates* later = &buffers[1];
    for (int block = lastCamera / blockWidth; block >= firstCamera / blockWidth && !cancel.requested(); --block) {
        FlightWalker walker(course.terrain, flights, block);
        for (ShipStates& states : alive) {
            states = walker.states();
            walker.step();
        }
        for (int tick = blockTicks - 1; tick >= 0; --tick) {
            const int camera = block * blockWidth + tick * scramble::cameraSpeed;
            // Without the second case, all the air before a wall would be one dead end.
            const bool farEnough = camera >= goal || std::any_of(flights.begin(), flights.end(), [&](const auto& each) {
                                       return each.lastCamera == camera;
                                   });
            std::swap(onward, later);
            if (farEnough)
                *onward = alive[tick];
            else
                onward->precede(*later, &alive[tick].at(0));
            if (camera >= firstCamera && camera <= lastX) {
                alive[tick].addTo(visits.reached, camera);
                onward->addTo(visits.passed, camera);
            }
        }
    }
    return visits;
}

/// The patches of the strip at `left` that a ship in one of the places touches.
std::uint32_t patchesTouched(const Places& places, int left) {
    constexpr Box ship = shipBox({});
    static constexpr auto touching = [] {
        std::array<Heights, patchRows> heights;
        for (int row = 0; row < patchRows; ++row)
            heights[row] = overlapHeights(shipBox({}), 0, {shipBox({}).x, row * patchHeight, 1, patchHeight});
        return heights;
    }();
    Heights heights;
    for (int x = left - (ship.right() - 1) / grain * grain; x + ship.x < left + patchWidth; x += grain)
        heights |= places.at(x);
    std::uint32_t patches = 0;
    for (int row = 0; row < patchRows; ++row)
        patches |= std::uint32_t{(heights & touching[row]).any()} << row;
    return patches;
}

/// Takes the shading off rock, and off the slivers beside a slope unless the rest of the cell's air has it too.
void keepToOpenAir(const Terrain& terrain, int column, std::uint32_t& left, std::uint32_t& right) {
    for (unsigned rows = terrain.solidRows(column); rows != 0; rows &= rows - 1) {
        const int row = std::countr_zero(rows);
        const Solid solid = terrain.solidAt({column, row});
        const auto eachPatch = [&](const auto& visit) {
            for (const int side : {0, 1})
                for (const int half : {0, 1})
                    visit(side == 0 ? left : right, 1U << (2 * row + half),
                          Box{side * patchWidth, half * patchHeight, patchWidth, patchHeight});
        };
        bool openAirShaded = false;
        eachPatch([&](std::uint32_t patches, std::uint32_t bit, const Box& box) {
            openAirShaded = openAirShaded || ((patches & bit) != 0 && !solidHits(solid, box));
        });
        eachPatch([&](std::uint32_t& patches, std::uint32_t bit, const Box& box) {
            const bool allRock = solidHits(solid, {box.x, box.y, 1, 1}) &&
                                 solidHits(solid, {box.right() - 1, box.y, 1, 1}) &&
                                 solidHits(solid, {box.x, box.bottom() - 1, 1, 1}) &&
                                 solidHits(solid, {box.right() - 1, box.bottom() - 1, 1, 1});
            if (allRock || (!openAirShaded && solidHits(solid, box)))
                patches &= ~bit;
        });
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
    const int last = std::min(lastColumn, finalBase(course).value_or(Cell{lastColumn, 0}).column);
    if (first > last)
        return strips;

    const Visits visits =
        findVisits(course, flights, first * cellWidth - shipWidth - 1, (last + 1) * cellWidth, cancel);
    for (int column = first; column <= last && !cancel.requested(); ++column) {
        AirStrip* pair = &strips[2 * static_cast<std::size_t>(column - firstColumn)];
        for (const int side : {0, 1}) {
            const int left = column * cellWidth + side * patchWidth;
            const std::uint32_t reached = patchesTouched(visits.reached, left);
            pair[side] = {~reached, reached & ~patchesTouched(visits.passed, left)};
        }
        keepToOpenAir(course.terrain, column, pair[0].unreachable, pair[1].unreachable);
        keepToOpenAir(course.terrain, column, pair[0].deadEnd, pair[1].deadEnd);
    }
    return strips;
}

} // namespace sortie::flight
