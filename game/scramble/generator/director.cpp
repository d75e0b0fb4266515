#include "game/scramble/generator/director.h"

#include "game/scramble/generator/targets.h"
#include "game/scramble/level/metrics.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace sortie::generator {
namespace {

/// The cell near a column with the most empty air round a level flight of `columns` from it. `wanted.row` breaks ties.
std::optional<Cell> airNear(const Plot& plot, Cell wanted, int reach, int columns) {
    std::optional<Cell> best;
    int bestMerit = 0;
    for (int column = wanted.column - reach; column <= wanted.column + reach; ++column) {
        for (int row = 1; row < playRows - 1; ++row) {
            const auto isOpen = [&](int top, int rows) { return plot.isEmpty({column, top}, columns, rows); };
            if (!isOpen(row, 2) && !isOpen(row - 1, 2))
                continue;
            const int room = int{isOpen(row - 1, 3)} + int{isOpen(row - 2, 5)};
            const int merit = 12 * room - std::abs(column - wanted.column) - std::abs(row - wanted.row);
            if (!best || merit > bestMerit) {
                best = Cell{column, row};
                bestMerit = merit;
            }
        }
    }
    return best;
}

/// Gives the stage's restarts, with its marker first.
std::vector<Cell> placeCheckpoints(Plot& plot, int spacing) {
    std::vector<Cell> restarts{{-safeAirColumns, markerRow}};
    const int length = safeAirColumns + plot.width();
    const int legs = (length + spacing / 2) / spacing;
    for (int leg = 1; leg < legs; ++leg) {
        const Cell wanted{length * leg / legs - safeAirColumns, markerRow};
        if (const std::optional<Cell> cell = airNear(plot, wanted, length / legs / 4, safeAirColumns)) {
            plot.set(*cell, Glyph::Checkpoint);
            restarts.push_back(*cell);
        }
    }
    return restarts;
}

void disarm(Plot& plot, int restart) {
    for (int column = restart; column < restart + calmColumns; ++column)
        for (int row = 0; row < playRows; ++row)
            if (plot.at({column, row}) == Glyph::Missile)
                plot.set({column, row}, Glyph::Sky);
}

bool holdsAnything(const Plot& plot, int column) {
    for (int row = 0; row < playRows; ++row)
        if (const Role role = roleOf(plot.at({column, row}));
            role == Role::Target || role == Role::Flyer || role == Role::Pickup)
            return true;
    return false;
}

/// Puts a prize in a column or shortly before it: on the ground, or failing that in the air. Gives its column.
int placePrize(Plot& plot, int lastColumn) {
    constexpr int reach = 10;
    for (int column = lastColumn; column >= std::max(lastColumn - reach, 0); --column) {
        for (int row = 1; row < playRows - 1; ++row) {
            if (isFreeSite(plot, {column, row})) {
                plot.set({column, row}, Glyph::Mystery);
                return column;
            }
        }
    }
    if (const std::optional<Cell> air = airNear(plot, {lastColumn, markerRow}, 0, 1))
        plot.set(*air, Glyph::RapidFire);
    return lastColumn;
}

/// Leaves no screen without something on it, here or over the next stage's runway.
void fillEmptyScreens(Plot& plot) {
    constexpr int screen = wideRules.fieldWidth / cellWidth;
    int last = -screen;
    for (int column = last; column < plot.width(); ++column) {
        const int runwayAhead = column == plot.width() - 1 ? safeAirColumns + 1 : 0;
        if (holdsAnything(plot, column) || plot.at({column, markerRow}) == markerGlyph(1))
            last = column;
        else if (column >= 0 && column + runwayAhead - last >= screen)
            last = placePrize(plot, column);
    }
}

} // namespace

void Director::direct(Plot& plot, const Repertoire& repertoire, Glyph rock, int act) {
    m_scenes = 0;
    // A course of short stages still gets one checkpoint, in the first that has room for a set piece on either side.
    constexpr int shortestLeg = calmColumns + 2 * sceneWidth;
    const int length = safeAirColumns + plot.width();
    const int spacing = plot.tuning().checkpointSpacing;
    const std::vector<Cell> restarts =
        placeCheckpoints(plot, m_hasCheckpoint ? spacing : std::min(spacing, std::max(length / 2, shortestLeg)));
    m_hasCheckpoint = m_hasCheckpoint || restarts.size() > 1;
    for (std::size_t leg = 0; leg < restarts.size(); ++leg) {
        const int restart = restarts[leg].column;
        disarm(plot, restart);
        playScenes(plot, repertoire,
                   {.first = restart + calmColumns,
                    .size = (plot.tuning().pressure + act + 1) / 2,
                    .restart = restart,
                    .nextRestart = leg + 1 < restarts.size() ? restarts[leg + 1].column : plot.width(),
                    .rock = rock},
                   act);
        offerPickup(plot, restarts[leg]);
    }
    fillEmptyScreens(plot);
}

/// In the calm, and off the ship's course, so that it has to be fetched.
void Director::offerPickup(Plot& plot, Cell restart) {
    if (++m_restarts < plot.tuning().restartsPerPickup)
        return;
    const Cell wanted{restart.column + safeAirColumns + 1, restart.row + (plot.random().percent(50) ? 3 : -3)};
    const std::optional<Cell> cell = airNear(plot, wanted, 1, 1);
    if (!cell || cell->column >= plot.width())
        return;
    plot.set(*cell, m_pickups++ % 2 == 0 ? Glyph::RapidFire : Glyph::Shield);
    m_restarts = 0;
}

void Director::playScenes(Plot& plot, const Repertoire& repertoire, Scene scene, int act) {
    constexpr int shortestScene = 4;
    while (scene.first + shortestScene <= scene.nextRestart) {
        std::vector<SetPiece> due = inOrderDue(repertoire);
        // Every other scene returns to the stage's own idea, once it has nothing new to show.
        if (m_scenes % 2 == 0 && isKnown(due.front())) {
            std::erase(due, repertoire.front());
            due.insert(due.begin(), repertoire.front());
        }
        const std::size_t ideasBefore = m_shown.size();
        const SetPiece played = playOneOf(due, plot, scene);
        if (played == nullptr) {
            scene.first += shortestScene;
            continue;
        }
        ++m_scenes;
        // The harder the course and the further on, the fewer scenes go by between two with a second idea.
        const int period = std::max(5 - (plot.tuning().pressure + act + 1) / 2, 2);
        const bool combined = m_shown.size() == ideasBefore && m_scenes % period == 0;
        if (combined) {
            std::erase_if(due, [&](SetPiece piece) { return piece == played || !isKnown(piece); });
            Scene second = scene;
            second.size = (scene.size + 1) / 2;
            playOneOf(due, plot, second);
        }
        scene.first += sceneWidth + plot.tuning().rest + (combined ? 2 : -2);
    }
}

SetPiece Director::playOneOf(const std::vector<SetPiece>& pieces, Plot& plot, Scene scene) {
    const int fullSize = scene.size;
    for (const SetPiece piece : pieces) {
        scene.size = isKnown(piece) ? fullSize : (fullSize + 1) / 2;
        if (piece(plot, scene)) {
            std::erase(m_shown, piece);
            m_shown.push_back(piece);
            return piece;
        }
    }
    return nullptr;
}

std::vector<SetPiece> Director::inOrderDue(const Repertoire& repertoire) const {
    std::vector<SetPiece> due;
    for (const SetPiece piece : repertoire)
        if (piece != nullptr && !isKnown(piece))
            due.push_back(piece);
    for (const SetPiece piece : m_shown)
        if (std::ranges::find(repertoire, piece) != repertoire.end())
            due.push_back(piece);
    return due;
}

bool Director::isKnown(SetPiece piece) const {
    return std::ranges::find(m_shown, piece) != m_shown.end();
}

} // namespace sortie::generator
