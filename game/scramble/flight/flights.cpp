#include "game/scramble/flight/flights.h"

#include <utility>

namespace sortie::flight {
namespace {

/// Enough for flights that never merge, such as those at each of the three sets of heights 6 apart, and for some
/// that an edit has cut off and the next may bring back.
constexpr std::size_t crossingsKept = 6;

/// Falling is allowed from the start of its block, which can only add flights.
Motion motionInBlock(const Flights& flights, int block) {
    return block >= flights.fallsFrom / blockWidth ? Motion::SteeringOrFalling : Motion::Steering;
}

bool sameForBlock(const scramble::Course& one, const scramble::Course& other, int block) {
    const int columnsAhead = (one.rules.maxOffset + shipWidth) / cellWidth + 1;
    const auto solidAt = [](const Terrain& terrain, Cell cell) {
        return cell.column < terrain.columns() ? terrain.solidAt(cell) : Solid::None;
    };
    bool same = one.rules == other.rules;
    for (int column = block * blockColumns; column < (block + 1) * blockColumns + columnsAhead; ++column)
        for (int row = 0; row < playRows; ++row)
            same &= solidAt(one.terrain, {column, row}) == solidAt(other.terrain, {column, row});
    return same;
}

} // namespace

void FlightTracer::setCourse(const scramble::Course& course) {
    m_crossings.resize(course.terrain.columns() / blockColumns + 1);
    for (int block = 0; block < std::ssize(m_crossings); ++block)
        if (!m_crossings[block].empty() && !sameForBlock(*m_course, course, block))
            m_crossings[block].clear();
    m_course = &course;
}

Flights FlightTracer::trace(Cell marker, int fallsFrom, Cancel cancel) {
    const Point start = shipStart(marker);
    Flights flights{marker, m_course->rules.hull, fallsFrom, start, start.x, {}};
    flights.atBlock.resize(m_crossings.size() + 1);
    ShipStates atMarker(m_course->rules);
    atMarker.addStart(marker);
    const auto first = std::make_shared<const PackedStates>(atMarker);

    const int firstBlock = start.x / blockWidth;
    for (int block = firstBlock; block < std::ssize(m_crossings) && !cancel.requested(); ++block) {
        const Motion motion = motionInBlock(flights, block);
        const Crossing crossing =
            block == firstBlock ? cross(first, motion, start.x) : recall(flights.atBlock[block], motion, block);
        if (crossing.furthest.x > flights.furthest.x)
            flights.furthest = crossing.furthest;
        flights.lastCamera = crossing.lastCamera;
        flights.atBlock[block + 1] = crossing.leaving;
        if (!crossing.leaving)
            break;
    }
    return flights;
}

FlightTracer::Crossing FlightTracer::recall(const std::shared_ptr<const PackedStates>& entering, Motion motion,
                                            int block) {
    auto& known = m_crossings[block];
    const auto found = std::find_if(known.rbegin(), known.rend(), [&](const Crossing& crossing) {
        return crossing.motion == motion && (crossing.entering == entering || *crossing.entering == *entering);
    });
    if (found != known.rend()) {
        std::rotate(known.rbegin(), found, found + 1);
    } else {
        if (known.size() == crossingsKept)
            known.erase(known.begin());
        known.push_back(cross(entering, motion, block * blockWidth));
    }
    return known.back();
}

FlightTracer::Crossing FlightTracer::cross(std::shared_ptr<const PackedStates> entering, Motion motion,
                                           int camera) const {
    const int block = camera / blockWidth;
    const Places clear = clearInBlock(*m_course, block);
    std::array<ShipStates, 2> buffers{entering->unpacked(m_course->rules), ShipStates(m_course->rules)};
    Unsettled unsettled;
    ShipStates* now = &buffers[0];
    ShipStates* next = &buffers[1];
    Crossing crossing{std::move(entering), motion, nullptr, {}, camera};
    Heights furthest = Heights::between(0, 0);
    while (camera < (block + 1) * blockWidth) {
        camera += scramble::cameraSpeed;
        next->follow(*now, motion, clear, camera, unsettled);
        std::swap(now, next);
        const auto offset = now->furthestOffset();
        if (!offset)
            break;
        crossing.lastCamera = camera;
        if (camera + *offset > crossing.furthest.x) {
            crossing.furthest.x = camera + *offset;
            furthest = now->at(*offset);
        }
    }
    crossing.furthest.y = furthest.middle();
    if (now->furthestOffset())
        crossing.leaving = std::make_shared<const PackedStates>(*now);
    return crossing;
}

FlightWalker::FlightWalker(const scramble::Course& course, std::span<const Flights> flights, int block)
    : m_course(course), m_flights(flights), m_camera(block * blockWidth),
      m_states{ShipStates(course.rules), ShipStates(course.rules)} {
    for (const Flights& each : flights)
        if (block < std::ssize(each.atBlock) && each.atBlock[block])
            m_states[m_current] |= each.atBlock[block]->unpacked(course.rules);
    addStarts();
}

void FlightWalker::step(std::optional<Motion> motion) {
    if (m_camera % blockWidth == 0) {
        const int block = m_camera / blockWidth;
        m_clear = clearInBlock(m_course, block);
        for (const Flights& each : m_flights)
            m_motion = std::max(m_motion, motionInBlock(each, block));
    }
    m_camera += scramble::cameraSpeed;
    if (std::exchange(m_lastMotion, motion.value_or(m_motion)) != motion.value_or(m_motion))
        m_unsettled = {};
    m_states[1 - m_current].follow(m_states[m_current], m_lastMotion, m_clear, m_camera, m_unsettled);
    m_current = 1 - m_current;
    addStarts();
}

void FlightWalker::addStarts() {
    for (const Flights& each : m_flights) {
        if (shipStart(each.marker).x == m_camera) {
            m_states[m_current].addStart(each.marker);
            m_unsettled = {};
        }
    }
}

Places placesReached(const scramble::Course& course, std::span<const Flights> flights, int firstX, int lastX) {
    const int firstCamera = std::max(firstX - course.rules.maxOffset, 0);
    Places places(firstCamera, lastX + course.rules.maxOffset);
    for (FlightWalker walker(course, flights, firstCamera / blockWidth); walker.camera() <= lastX; walker.step())
        if (walker.camera() >= firstCamera)
            walker.states().addTo(places, walker.camera());
    return places;
}

} // namespace sortie::flight
