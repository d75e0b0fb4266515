#include "game/scramble/flight/course_ends.h"
#include "game/scramble/repair/aim.h"
#include "game/scramble/repair/cures.h"

#include <algorithm>

namespace sortie::repair {
namespace {

using flight::Reason;

/// The way is sought from this far before an obstacle to this far after it.
constexpr int digReach = 36 * cellWidth;

Errand errandFor(const scramble::Course& course, const flight::Flights& flights, const flight::Obstacle& obstacle) {
    const int placeX = cornerOf(obstacle.place).x;
    const int startX = shipStart(flights.marker).x;
    Errand errand{std::max(std::min(placeX, flights.lastCamera) - digReach - course.rules.maxOffset, startX)};
    errand.row = obstacle.place.row;
    const std::optional<Cell> finalBase = flight::finalStandingBase(course);
    const int past = std::max(placeX, obstacle.reason == Reason::Base ? 0 : flights.furthest.x) + digReach;
    if (obstacle.reason == Reason::Base && obstacle.place != finalBase)
        errand.base = obstacle.place;
    else if (finalBase && past >= cornerOf(*finalBase).x)
        errand.base = finalBase;
    if (!finalBase || errand.base != finalBase)
        errand.goalX = std::min(past, finalBase ? std::max(cornerOf(*finalBase).x - digReach / 2, placeX - shipWidth)
                                                : course.rightEdge());
    return errand;
}

bool hasSlopesAround(const Level& level, Cell cell) {
    constexpr int around = 4;
    for (int column = cell.column - around; column <= cell.column + around; ++column)
        for (int row = cell.row - around; row <= cell.row + around; ++row)
            if (const Solid solid = solidOf(level.at({column, row}));
                solid != Solid::None && solid != Solid::Full && solid != Solid::UpperHalf)
                return true;
    return false;
}

/// The slope that rounds off an emptied cell with rock on two sides that meet, or else sky.
Glyph slopeFor(const Level& level, Cell cell) {
    const auto isRock = [&](int right, int down) {
        return solidOf(level.at({cell.column + right, cell.row + down})) != Solid::None;
    };
    if (isRock(-1, 0) == isRock(1, 0) || isRock(0, -1) == isRock(0, 1))
        return Glyph::Sky;
    const Glyph slope = isRock(1, 0) ? Glyph::Rising : Glyph::Falling;
    return isRock(0, 1) ? slope : flippedVertically(slope);
}

/// Tells whether terrain alone lets a flight run an errand, in one version of a level after another.
class ErrandTester {
public:
    ErrandTester(Draft& draft, Cell marker, const Errand& errand)
        : m_marker(marker), m_errand(errand), m_cancel(draft.cancel()), m_tracer(draft.survey().copyOfTracer()) {}

    bool passes(const Level& level) {
        auto course = std::make_unique<const scramble::Course>(std::make_shared<const Level>(level));
        m_tracer.setCourse(*course);
        m_course = std::move(course);
        const flight::Flights flights = m_tracer.trace(m_marker, flight::neverFalls, m_cancel);
        return !startsInRock(level, m_marker) && flights.furthest.x >= m_errand.goalX.value_or(0) &&
               (!m_errand.base || canAimAt(*m_course, flights, *m_errand.base));
    }

private:
    Cell m_marker;
    Errand m_errand;
    flight::Cancel m_cancel;
    std::unique_ptr<const scramble::Course> m_course;
    flight::FlightTracer m_tracer;
};

Phrase summaryOfCarving(Reason reason, const Stage& start, Cell place, const std::vector<Cell>& cells) {
    if (reason == Reason::Start)
        return phrase("Repair", "Clears the rock at marker %1.").arg(start.number);
    if (reason == Reason::Base)
        return phrase("Repair", "Uncovers the base in column %1.").arg(place.column + 1);
    if (cells.front().column == cells.back().column)
        return phrase("Repair", "Opens a way through column %1.").arg(cells.front().column + 1);
    return phrase("Repair", "Opens a way from column %1 to column %2.")
        .arg(cells.front().column + 1)
        .arg(cells.back().column + 1);
}

} // namespace

Cure carve(Draft& draft, const Stage& start, const flight::Obstacle& obstacle, const Doubts& doubts) {
    const scramble::Course& course = draft.course();
    const flight::Flights flights = draft.survey().flightsFrom(start.marker);
    const Errand errand = errandFor(course, flights, obstacle);
    const std::vector<Cell> cells =
        cheapestDig(course, flights, errand, doubts, draft.cancel()).value_or(std::vector<Cell>());
    if (cells.empty())
        return {};

    Level level = *course.level;
    for (const Cell cell : cells)
        level.set(cell, Glyph::Sky);
    Cure cure{{}, summaryOfCarving(obstacle.reason, start, obstacle.place, cells)};
    ErrandTester tester(draft, start.marker, errand);
    for (const Cell cell : cells) {
        // A slope leaves less room, so a place where a flight has failed gets none.
        if (course.level->at(cell) == Glyph::Ground && !doubts.contains(cell) && hasSlopesAround(*course.level, cell))
            level.set(cell, slopeFor(level, cell));
        if (level.at(cell) != Glyph::Sky && !tester.passes(level))
            level.set(cell, Glyph::Sky);
        cure.cells.emplace_back(cell, level.at(cell));
    }
    return cure;
}

} // namespace sortie::repair
