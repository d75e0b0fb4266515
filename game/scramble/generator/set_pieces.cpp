#include "game/scramble/generator/set_pieces.h"

#include "game/scramble/generator/targets.h"
#include "game/scramble/rules/world.h"

#include <optional>
#include <vector>

namespace sortie::generator {
namespace {

constexpr int shortestChain = 3;

/// The first free site from a column on that a shot can reach.
std::optional<Cell> exposedSite(const Plot& plot, int first, int end, Footing footing) {
    for (int column = first; column < end; ++column)
        for (int row = 1; row < playRows - 1; ++row)
            if (isFreeSite(plot, {column, row}, footing) && canBeShotFromLeft(plot, {column, row}, footing))
                return Cell{column, row};
    return std::nullopt;
}

/// Hangs a ledge in open sky, with room to pass over and under it, and gives the first site below it.
std::optional<Cell> hangLedge(Plot& plot, const Scene& scene) {
    constexpr int columns = 9;
    constexpr int margin = 3;
    const int thickness = scene.rock == Glyph::Wall ? 1 : 2;
    for (int left = scene.first; left <= scene.first + margin && left + columns <= scene.nextRestart; ++left) {
        for (int top = 5; top >= 2; --top) {
            if (!plot.isEmpty({left - margin, top - 2}, columns + 2 * margin, 2 + thickness + 4))
                continue;
            if (scene.rock == Glyph::Wall)
                plot.fill({left, top}, columns, thickness, Glyph::Wall);
            else
                plot.drawIsland({left, top}, columns, thickness);
            return Cell{left + 1, top + thickness};
        }
    }
    return std::nullopt;
}

bool lineUp(Plot& plot, const Scene& scene, Glyph glyph, Footing footing, int count) {
    constexpr int apart = 3;
    int placed = 0;
    for (int column = scene.first; placed < count; ++placed) {
        const std::optional<Cell> site = exposedSite(plot, column, scene.end(), footing);
        if (!site)
            break;
        plot.set(*site, glyph);
        column = site->column + apart;
    }
    return placed > 0;
}

/// Places for mines from `first` on, each within the blast of the one before.
std::vector<Cell> chainFrom(const Plot& plot, Cell first, int end, int count) {
    static_assert(4 * cellWidth * cellWidth + cellHeight * cellHeight <= scramble::blastRadius * scramble::blastRadius);
    std::vector<Cell> chain{first};
    for (bool grew = true; grew && std::ssize(chain) < count;) {
        grew = false;
        for (const Cell step : {Cell{2, 0}, Cell{1, 0}, Cell{2, 1}, Cell{2, -1}}) {
            const Cell next{chain.back().column + step.column, chain.back().row + step.row};
            const bool crowded = step.column == 1 && std::ssize(chain) >= shortestChain;
            if (!grew && !crowded && next.column < end && isFreeSite(plot, next, Footing::Ceiling)) {
                chain.push_back(next);
                grew = true;
            }
        }
    }
    return chain;
}

/// How something that flies at the ship is laid out, in columns and rows.
struct Approach {
    Glyph glyph;
    int run;    ///< From its cell to where it meets the ship.
    int calm;   ///< Any nearer to a restart, it would be there within two seconds.
    int leeway; ///< Open air that it needs above and below.
};

/// The rows in which it can fly from a column for all of its run.
std::vector<int> lanesFrom(const Plot& plot, int column, const Approach& approach) {
    std::vector<int> rows;
    for (int row = 1; row < playRows - 1; ++row)
        if (plot.isEmpty({column - approach.run, row - approach.leeway}, approach.run + 1, 2 * approach.leeway + 1))
            rows.push_back(row);
    return rows;
}

/// Sends them one after another, low and high in turn.
bool sendFlyers(Plot& plot, const Scene& scene, const Approach& approach, int count) {
    constexpr int apart = 5;
    const int first = std::max(scene.first + approach.run, scene.restart + approach.calm);
    int sent = 0;
    for (int column = first; sent < count && column < std::min(first + sceneWidth, scene.nextRestart); ++column) {
        const std::vector<int> lanes = lanesFrom(plot, column, approach);
        if (lanes.empty())
            continue;
        const int inward = plot.roll(0, static_cast<int>(lanes.size()) / 3);
        plot.set({column, sent++ % 2 == 0 ? lanes.rbegin()[inward] : lanes[inward]}, approach.glyph);
        column += apart - 1;
    }
    return sent > 0;
}

} // namespace

bool battery(Plot& plot, const Scene& scene) {
    return lineUp(plot, scene, Glyph::Turret, Footing::Ground, scene.size);
}

bool roofGuns(Plot& plot, const Scene& scene) {
    const auto mount = [&] { return lineUp(plot, scene, Glyph::Turret, Footing::Ceiling, (scene.size + 2) / 2); };
    return mount() || (hangLedge(plot, scene) && mount());
}

bool mineChain(Plot& plot, const Scene& scene) {
    const auto hang = [&](std::optional<Cell> first) {
        const auto chain = first ? chainFrom(plot, *first, scene.end(), scene.size + 2) : std::vector<Cell>();
        if (std::ssize(chain) < shortestChain)
            return false;
        for (const Cell cell : chain)
            plot.set(cell, Glyph::Mine);
        return true;
    };
    for (int column = scene.first; column < scene.end(); ++column)
        if (hang(exposedSite(plot, column, column + 1, Footing::Ceiling)))
            return true;
    return hang(hangLedge(plot, scene));
}

bool gates(Plot& plot, const Scene& scene) {
    // All gates keep one beat, and a ship passes three this far apart while they are off.
    constexpr int apart = 3;
    int placed = 0;
    for (int column = scene.first; placed < std::min(scene.size, 3); ++placed) {
        const bool low = placed % 2 == 0;
        std::optional<Cell> site = exposedSite(plot, column, scene.end(), low ? Footing::Ground : Footing::Ceiling);
        if (!site)
            site = exposedSite(plot, column, scene.end(), low ? Footing::Ceiling : Footing::Ground);
        if (!site)
            break;
        plot.set(*site, Glyph::Gate);
        column = site->column + apart;
    }
    return placed > 0;
}

bool squadrons(Plot& plot, const Scene& scene) {
    return sendFlyers(plot, scene, {Glyph::Squadron, 16, 26, 1}, std::min(scene.size, 3));
}

bool chasers(Plot& plot, const Scene& scene) {
    return sendFlyers(plot, scene, {Glyph::Chaser, 10, 22, 1}, (scene.size + 1) / 2);
}

bool fireballs(Plot& plot, const Scene& scene) {
    constexpr Approach approach{Glyph::Fireball, 20, 34, 0};
    constexpr int gap = 3;
    const int column = std::max(scene.first + approach.run, scene.restart + approach.calm);
    const std::vector<int> lanes = lanesFrom(plot, column, approach);
    const int count = std::min(static_cast<int>(lanes.size()) - gap, scene.size + 2);
    if (count < 2 || column + count > scene.nextRestart)
        return false;
    // From the lowest lane up, since that is where the ship skims the peaks.
    const int belowGap = plot.roll(0, count);
    for (int index = 0; index < count; ++index) {
        const Cell cell{column + index, lanes.rbegin()[index < belowGap ? index : index + gap]};
        if (plot.at(cell) == Glyph::Sky)
            plot.set(cell, approach.glyph);
    }
    return true;
}

} // namespace sortie::generator
