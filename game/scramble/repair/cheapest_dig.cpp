#include "game/scramble/repair/cheapest_dig.h"

#include "game/scramble/rules/kinds.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <queue>
#include <tuple>

namespace sortie::repair {
namespace {

using flight::grain;
using scramble::cameraSpeed;

/// Far more than what settles a tie.
constexpr int cellCost = 1024;
constexpr int holderCost = cellCost / 8;

/// Adds the cells whose rock a box touches to those that are not there yet.
void addRockIn(const Terrain& terrain, const Box& box, std::vector<Cell>& cells) {
    if (!terrain.hits(box))
        return;
    const int lastColumn = std::min((box.right() - 1) / cellWidth, terrain.columns() - 1);
    const int lastRow = std::min((box.bottom() - 1) / cellHeight, playRows - 1);
    for (int column = box.x / cellWidth; column <= lastColumn; ++column)
        for (int row = box.y / cellHeight; row <= lastRow; ++row)
            if (const Cell cell{column, row};
                solidHits(terrain.solidAt(cell), box.moved(-column * cellWidth, -row * cellHeight)) &&
                std::ranges::find(cells, cell) == cells.end())
                cells.push_back(cell);
}

/// Dijkstra's search over the ship's places, where a move costs the cells that it newly touches. The ship can always
/// hover to lose offset, so of two ways to a place that cost the same, only the one with more offset is followed.
class DigSearch {
public:
    DigSearch(const scramble::Course& course, const Errand& errand, const Doubts& doubts)
        : m_course(course), m_errand(errand), m_doubts(doubts),
          m_target(errand.base ? scramble::objectBox(Glyph::Base, *errand.base) : Box()),
          m_lastX(std::max({errand.goalX.value_or(0), m_target.right(), errand.firstCamera + course.rules.maxOffset}) +
                  cellWidth),
          m_visits(indexOf({.at = {m_lastX + grain, 0}})) {}

    void startFrom(const flight::Flights& flights) {
        const Point start = shipStart(flights.marker);
        if (start.x >= m_errand.firstCamera) {
            offer({.at = start}, 0);
            return;
        }
        flight::FlightWalker walker(m_course, {&flights, 1}, m_errand.firstCamera / flight::blockWidth);
        while (walker.camera() < m_errand.firstCamera)
            walker.step();
        for (int offset = 0; offset <= m_course.rules.maxOffset; offset += grain)
            for (int y = 0; y <= shipMaxY; y += grain)
                if (walker.states().has({offset, y}))
                    offer({.at = {walker.camera() + offset, y}, .offset = offset}, 0);
    }

    std::optional<std::vector<Cell>> run(flight::Cancel cancel) {
        while (!m_queue.empty() && !cancel.requested()) {
            const auto [cost, camera, index] = m_queue.top();
            m_queue.pop();
            const Step step = m_steps[index];
            std::int16_t& followed = m_visits[indexOf(step)].followedOffset;
            if (step.offset <= followed)
                continue;
            followed = static_cast<std::int16_t>(step.offset);
            const bool armed = m_errand.base && !step.hasHit;
            if (!armed && step.at.x >= m_errand.goalX.value_or(0))
                return cellsUpTo(index);
            if (armed)
                fireFrom(index, cost);
            moveOn(index, cost);
        }
        return std::nullopt;
    }

private:
    struct Step {
        Point at;
        int offset = 0;
        int before = -1;
        bool hasHit = false;
        Buttons weapon = 0; ///< That it fires, from the place of the step before.
    };

    struct Visit {
        int offeredCost = std::numeric_limits<int>::max();
        std::int16_t offeredOffset = -1;
        std::int16_t followedOffset = -1;
    };

    std::size_t indexOf(const Step& step) const {
        constexpr std::size_t heights = shipMaxY / grain + 1;
        const std::size_t place = (step.at.x - m_errand.firstCamera) / grain * heights + step.at.y / grain;
        return m_errand.base ? 2 * place + std::size_t{step.hasHit} : place;
    }

    void moveOn(int index, int cost) {
        const Step from = m_steps[index];
        const Rules& rules = m_course.rules;
        // A classic ship keeps the camera's pace only at either end of its range.
        const int pacing = rules.thrustOf({}) == 0 || from.offset == rules.maxOffset ? from.offset : 0;
        const int dashing = std::min(from.offset + scramble::acceleration, rules.maxOffset);
        for (const auto& [dx, offset] : {std::pair(cameraSpeed + scramble::acceleration, dashing),
                                         std::pair(cameraSpeed, pacing), std::pair(0, from.offset - cameraSpeed)}) {
            if (offset < 0 || from.at.x + dx > m_lastX)
                continue;
            for (const int dy : {0, -scramble::climbSpeed, scramble::climbSpeed})
                offer({{from.at.x + dx, std::clamp(from.at.y + dy, 0, shipMaxY)}, offset, index, from.hasHit}, cost);
        }
    }

    void fireFrom(int index, int cost) {
        const Step from = m_steps[index];
        for (const Button weapon : {Fire, Bomb}) {
            const Step step{from.at, from.offset, index, true, weapon};
            const std::optional<int> ticks = ticksToHit(step, nullptr);
            if (!ticks)
                continue;
            // With nowhere to go, it hovers for as long as it can and then flies level.
            Box wait = m_course.rules.shipBox(from.at);
            wait.x += wait.width;
            wait.width = *ticks * cameraSpeed - from.offset;
            if (m_errand.goalX || wait.width <= 0 || !m_course.terrain.hits(wait))
                offer(step, cost);
        }
    }

    /// Nothing if what the step fires would miss the base even in open air. Adds the rock in its way to `cells`.
    std::optional<int> ticksToHit(const Step& step, std::vector<Cell>* cells) const {
        Box box = scramble::muzzle(step.at);
        const int drop = m_target.bottom() - box.y;
        if (drop <= 0 || (step.weapon == Fire ? box.bottom() <= m_target.y : m_target.x - box.right() > drop))
            return std::nullopt;
        for (int age = 0; box.x < m_target.right(); ++age) {
            box = step.weapon == Fire ? scramble::movedShot(box) : scramble::movedBomb(box, age);
            const int camera = step.at.x - step.offset + age * cameraSpeed;
            if (scramble::shotIsSpent(m_course.rules, box, camera) || scramble::bombIsSpent(box))
                break;
            if (box.hits(m_target))
                return age;
            if (cells != nullptr)
                addRockIn(m_course.terrain, box, *cells);
        }
        return std::nullopt;
    }

    void addRockOf(const Step& step, std::vector<Cell>& cells) const {
        if (step.weapon != 0)
            ticksToHit(step, &cells);
        else
            addRockIn(m_course.terrain, m_course.rules.shipBox(step.at), cells);
    }

    /// Among equals, it spares a cell that something stands on or hangs from, and then keeps to the errand's row.
    int costOf(Cell cell) const {
        const auto holds = [&](int side) {
            return roleOf(m_course.level->at({cell.column, cell.row + side})) == Role::Target;
        };
        const auto doubt = m_doubts.find(cell);
        return cellCost + (holds(-1) || holds(1) ? holderCost : 0) + std::abs(cell.row - m_errand.row) +
               (doubt == m_doubts.end() ? 0 : doubt->second * cellCost / 2);
    }

    void offer(const Step& step, int cost) {
        Visit& visit = m_visits[indexOf(step)];
        const auto isOutdone = [&] { return cost >= visit.offeredCost && step.offset <= visit.offeredOffset; };
        if (step.offset <= visit.followedOffset || isOutdone())
            return;
        m_rock.clear();
        addRockOf(step, m_rock);
        if (!m_rock.empty()) {
            m_rockBefore.clear();
            if (step.before >= 0)
                addRockIn(m_course.terrain, m_course.rules.shipBox(m_steps[step.before].at), m_rockBefore);
            for (const Cell cell : m_rock)
                cost += std::ranges::find(m_rockBefore, cell) == m_rockBefore.end() ? costOf(cell) : 0;
            if (isOutdone())
                return;
        }
        visit.offeredCost = cost;
        visit.offeredOffset = static_cast<std::int16_t>(step.offset);
        m_queue.emplace(cost, step.at.x - step.offset, static_cast<int>(m_steps.size()));
        m_steps.push_back(step);
    }

    std::vector<Cell> cellsUpTo(int last) const {
        std::vector<Cell> cells;
        for (int index = last; index >= 0; index = m_steps[index].before)
            addRockOf(m_steps[index], cells);
        std::ranges::sort(cells);
        return cells;
    }

    using Entry = std::tuple<int, int, int>; ///< Cost, camera and step.

    const scramble::Course& m_course;
    const Errand& m_errand;
    const Doubts& m_doubts;
    Box m_target;
    int m_lastX;
    std::vector<Visit> m_visits;
    std::vector<Step> m_steps;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
    std::vector<Cell> m_rock; ///< Kept for its memory, like the next.
    std::vector<Cell> m_rockBefore;
};

} // namespace

std::optional<std::vector<Cell>> cheapestDig(const scramble::Course& course, const flight::Flights& flights,
                                             const Errand& errand, const Doubts& doubts, flight::Cancel cancel) {
    DigSearch search(course, errand, doubts);
    search.startFrom(flights);
    return search.run(cancel);
}

} // namespace sortie::repair
