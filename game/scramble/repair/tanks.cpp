#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/firing_places.h"
#include "game/scramble/flight/guide.h"
#include "game/scramble/flight/proofs.h"
#include "game/scramble/repair/aim.h"
#include "game/scramble/repair/cures.h"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace sortie::repair {
namespace {

using flight::fullRange;
using flight::tankRange;

/// A new tank goes about this far before the fuel would be gone, where the gauge begins to warn.
constexpr int usualReserve = fullRange * scramble::lowFuel / scramble::fullFuel;
/// A pilot hits a tank about this far before it.
constexpr int usualLead = 10 * cellWidth;

/// Knows where the flights from a start that get to the end of the course can hit a tank.
class TankSurvey {
public:
    TankSurvey(Draft& draft, const Stage& start)
        : m_course(draft.course()), m_firstColumn(start.marker.column),
          m_flights(draft.survey().flightsFrom(start.marker)),
          m_guide(std::make_shared<const flight::Guide>(m_course, flight::finalBase(m_course), draft.cancel(),
                                                        shipStart(start.marker).x)) {}

    int chancesAt(Cell cell) {
        const Box tank = flight::objectBox(Glyph::Tank, cell);
        const int firstX = flight::FiringPlaces::firstX(m_course.rules, tank);
        if (firstX < m_firstKnownX || flight::FiringPlaces::lastX(tank) > m_lastKnownX)
            lookAround(firstX);
        return chancesToHit(m_course, m_onTheWay, tank);
    }

    /// Takes a cell for a tank that a flight can hit before its fuel is gone at `dry`, with room for all of its fuel.
    std::optional<Cell> claimSiteBefore(int dry) {
        constexpr int goodChances = 30;
        const std::vector<Cell> sites = sitesBefore(dry);
        for (const int least : {goodChances, 1}) {
            const auto site = std::ranges::find_if(sites, [&](Cell cell) { return chancesAt(cell) >= least; });
            if (site != sites.end())
                return *m_claimed.insert(*site).first;
        }
        return std::nullopt;
    }

private:
    /// The places of a whole long course would fill the memory. Questions move right, and go back a tank's range.
    void lookAround(int x) {
        const int maxOffset = m_course.rules.maxOffset;
        m_firstKnownX = x - fullRange;
        m_lastKnownX = x + 4 * fullRange;
        const int firstBlock = std::max(m_firstKnownX - maxOffset, m_firstColumn * cellWidth) / flight::blockWidth;
        m_onTheWay = {firstBlock * flight::blockWidth, m_lastKnownX + maxOffset};
        for (flight::FlightWalker walker(m_course, {&m_flights, 1}, firstBlock);
             walker.camera() <= m_lastKnownX && walker.camera() < m_course.rightEdge(); walker.step())
            walker.states().addSharedTo(m_onTheWay, walker.camera(), m_reader.at(m_guide, walker.camera()));
    }

    /// The best first: on level ground, apart from other things, and near the usual reserve.
    std::vector<Cell> sitesBefore(int dry) const {
        const Level& level = *m_course.level;
        const int first = std::max((dry - fullRange + tankRange + usualLead) / cellWidth, m_firstColumn);
        const int last = std::min(dry / cellWidth, level.columns() - 1);
        std::vector<std::pair<int, Cell>> ranked;
        for (int column = first; column <= last; ++column) {
            // Not in the face of a ship that has just started.
            constexpr int startColumns = 8;
            if (m_course.restartsUpTo(column) != m_course.restartsUpTo(column - startColumns))
                continue;
            for (int row = 0; row < std::min(level.rows(), playRows); ++row) {
                const auto isFree = [&](int side) {
                    return level.at({column + side, row}) == Glyph::Sky && !m_claimed.contains({column + side, row});
                };
                if (!isFree(0))
                    continue;
                const int floating = hasFloor(level, {column, row}) ? 0 : 1000 - row;
                const int crowding = 8 * (int{!isFree(-1)} + int{!isFree(1)});
                ranked.emplace_back(floating + crowding + std::abs(column - (dry - usualReserve) / cellWidth),
                                    Cell{column, row});
            }
        }
        std::ranges::sort(ranked);
        std::vector<Cell> sites(ranked.size());
        std::ranges::transform(ranked, sites.begin(), &std::pair<int, Cell>::second);
        return sites;
    }

    const scramble::Course& m_course;
    int m_firstColumn;
    flight::Flights m_flights;
    std::shared_ptr<const flight::Guide> m_guide;
    flight::GuideReader m_reader;
    flight::Places m_onTheWay; ///< Right from m_firstKnownX to m_lastKnownX.
    int m_firstKnownX = 0;
    int m_lastKnownX = -1;
    std::set<Cell> m_claimed;
};

Cure cureWithTanks(std::vector<Cell> sites) {
    if (sites.empty())
        return {};
    std::ranges::sort(sites);
    Cure cure{{},
              sites.size() == 1 ? phrase("Repair", "Adds a fuel tank in column %1.").arg(sites.front().column + 1)
                                : phrase("Repair", "Adds %1 fuel tanks, from column %2 to column %3.")
                                      .arg(std::ssize(sites))
                                      .arg(sites.front().column + 1)
                                      .arg(sites.back().column + 1)};
    for (const Cell site : sites)
        cure.cells.emplace_back(site, Glyph::Tank);
    return cure;
}

/// The column up to which the fuel has to last. From a flagship on, the ship lives on what that sheds.
int lastColumnOnTanks(const scramble::Course& course, const Stage& start) {
    const Cell end = flight::finalBase(course).value_or(Cell{course.terrain.columns(), 0});
    return flight::firstFlagship(course, start.marker).value_or(end).column;
}

} // namespace

Cure addTanks(Draft& draft, const Stage& start, int glide) {
    const scramble::Course& course = draft.course();
    TankSurvey survey(draft, start);
    std::vector<Cell> sites;
    int dry = shipStart(start.marker).x + fullRange;
    const int lastColumn = lastColumnOnTanks(course, start);
    for (int column = start.marker.column; column < lastColumn && !draft.cancel().requested(); ++column) {
        const bool isFinish = course.bases.empty() && column == lastColumn - 1;
        if (dry + (isFinish ? 0 : glide) < column * cellWidth - shipWidth) {
            const std::optional<Cell> site = survey.claimSiteBefore(dry);
            if (!site)
                return {};
            sites.push_back(*site);
            dry += tankRange;
        }
        const int dryIfFilled = column * cellWidth - usualLead + fullRange;
        for (int row = 0; row < playRows && dry < dryIfFilled; ++row)
            if (course.level->at({column, row}) == Glyph::Tank && survey.chancesAt({column, row}) > 0)
                dry = std::min(dry + tankRange, dryIfFilled);
    }
    return cureWithTanks(std::move(sites));
}

Cure addTankBefore(Draft& draft, const Stage& start, int column) {
    const std::optional<Cell> site = TankSurvey(draft, start).claimSiteBefore(column * cellWidth);
    return site ? cureWithTanks({*site}) : Cure();
}

} // namespace sortie::repair
