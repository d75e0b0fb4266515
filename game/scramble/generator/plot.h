#pragma once

#include "game/core/random.h"
#include "game/scramble/generator/profile.h"
#include "game/scramble/generator/tuning.h"
#include "game/scramble/level/level.h"

namespace sortie::generator {

/// The ground's height where two stages meet.
inline constexpr int plainHeight = 2;
inline constexpr int markerRow = 6;

/// The columns that one stage may build on, with its dice and its difficulty. Its own first column is 0,
/// and what is drawn outside it is dropped.
class Plot {
public:
    Plot(Level& level, int firstColumn, int width, Tuning tuning, Random random)
        : m_level(&level), m_firstColumn(firstColumn), m_width(width), m_tuning(tuning), m_random(random) {}

    int width() const { return m_width; }
    const Tuning& tuning() const { return m_tuning; }
    Random& random() { return m_random; }
    /// Call it at most once in an expression: compilers differ in the order that they evaluate operands.
    int roll(int low, int high) { return m_random.between(low, high); }
    /// The greatest height for something built at a column. It grows along the stage.
    int summitAt(int column) const;

    Glyph at(Cell cell) const { return m_level->at({m_firstColumn + cell.column, cell.row}); }
    /// Whether all of a block is sky, with nothing in it.
    bool isEmpty(Cell topLeft, int columns, int rows) const;
    void set(Cell cell, Glyph glyph);
    void fill(Cell topLeft, int columns, int rows, Glyph glyph);
    void drawGround(const Profile& ground);
    void drawCeiling(const Profile& ceiling);
    /// A floating rock with a flat top and a keel, of at least two rows.
    void drawIsland(Cell topLeft, int columns, int rows);

private:
    void drawRock(const Profile& profile, bool hanging);

    Level* m_level;
    int m_firstColumn;
    int m_width;
    Tuning m_tuning;
    Random m_random;
};

} // namespace sortie::generator
