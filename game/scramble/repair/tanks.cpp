#include "game/scramble/flight/course_ends.h"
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
    TankSurvey(const scramble::Course& course, const Stage& start, flight::Cancel cancel)
        : m_course(course), m_firstColumn(start.marker.column),
          m_onTheWay(0, course.rightEdge() + flight::blockWidth + course.rules.maxOffset) {
        flight::FlightTracer tracer;
        tracer.setCourse(course);
        const flight::Flights flights = tracer.trace(start.marker, flight::neverFalls, cancel);
        const auto guide = std::make_shared<const flight::Guide>(course, flight::finalBase(course), cancel);
        flight::GuideReader reader;
        flight::FlightWalker walker(course, {&flights, 1}, m_firstColumn / flight::blockColumns);
        for (; walker.camera() < course.rightEdge() && !cancel.requested(); walker.step())
            walker.states().addSharedTo(m_onTheWay, walker.camera(), reader.at(guide, walker.camera()));
    }

    int chancesAt(Cell cell) const { return chancesToHit(m_course, m_onTheWay, flight::objectBox(Glyph::Tank, cell)); }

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
    flight::Places m_onTheWay;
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
    const auto bases = flight::basesFrom(course, start.marker.column);
    const auto flagship = std::ranges::find_if(bases, [&](Cell base) { return flight::isFlagship(course, base); });
    return flagship != bases.end() ? flagship->column : bases.empty() ? course.terrain.columns() : bases.back().column;
}

} // namespace

Cure addTanks(const scramble::Course& course, const Stage& start, int glide, flight::Cancel cancel) {
    TankSurvey survey(course, start, cancel);
    std::vector<Cell> sites;
    int dry = shipStart(start.marker).x + fullRange;
    const int lastColumn = lastColumnOnTanks(course, start);
    for (int column = start.marker.column; column < lastColumn && !cancel.requested(); ++column) {
        const bool isFinish = course.bases.empty() && column == lastColumn - 1;
        if (dry + (isFinish ? 0 : glide) < column * cellWidth - shipWidth) {
            const std::optional<Cell> site = survey.claimSiteBefore(dry);
            if (!site)
                return {};
            sites.push_back(*site);
            dry += tankRange;
        }
        for (int row = 0; row < playRows; ++row)
            if (course.level->at({column, row}) == Glyph::Tank && survey.chancesAt({column, row}) > 0)
                dry = std::max(dry, std::min(dry + tankRange, column * cellWidth - usualLead + fullRange));
    }
    return cureWithTanks(std::move(sites));
}

Cure addTankBefore(const scramble::Course& course, const Stage& start, int column, flight::Cancel cancel) {
    const std::optional<Cell> site = TankSurvey(course, start, cancel).claimSiteBefore(column * cellWidth);
    return site ? cureWithTanks({*site}) : Cure();
}

} // namespace sortie::repair
