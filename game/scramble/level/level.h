#pragma once

#include "game/core/geometry.h"
#include "game/scramble/level/glyph.h"

#include <array>
#include <span>
#include <string>
#include <vector>

namespace sortie {

inline constexpr int cellWidth = 28;
inline constexpr int cellHeight = 32;
inline constexpr int playRows = 16; ///< Rows below these are out of play.
inline constexpr int maxRows = 64;
inline constexpr int maxColumns = 100'000;

inline constexpr int minWaveRate = 25;
inline constexpr int maxWaveRate = 400;

/// What attacks in a stage. With none of them it is calm.
struct Waves {
    bool launch = false;
    bool ufos = false;
    bool fireballs = false;
    int rate = 100; ///< How often they come, in per cent. Only the wide rules heed it.
    bool operator==(const Waves&) const = default;
};

constexpr Waves defaultWaves(int stage) {
    return {stage != 2 && stage != 3 && stage != 5, stage == 2, stage == 3};
}

/// A stage's backdrop and rock. The first seven are those that stages 1 to 7 have by default.
enum class Look : std::uint8_t { Hills, Cave, Volcano, City, Ice, Desert, Fortress, Factory };
/// As files have them.
inline constexpr std::array<std::string_view, 8> lookWords{"hills", "cave",   "volcano",  "city",
                                                           "ice",   "desert", "fortress", "factory"};

/// How a stage is shown. It changes no play.
struct StageStyle {
    Look look = Look::Hills;
    std::string name;
    bool operator==(const StageStyle&) const = default;
};

struct LevelSettings {
    std::string name; ///< UTF-8, like all text here.
    std::string author;
    std::array<Waves, stageCount> waves{defaultWaves(1), defaultWaves(2), defaultWaves(3), defaultWaves(4),
                                        defaultWaves(5), defaultWaves(6), defaultWaves(7)}; ///< Stage 1 first.
    bool wide = false; ///< It is for the wide rules, not the classic ones.
    std::string description;
    std::array<StageStyle, stageCount> styles{
        {{Look::Hills}, {Look::Cave}, {Look::Volcano}, {Look::City}, {Look::Ice}, {Look::Desert}, {Look::Fortress}}};

    Look lookOf(int stage) const { return styles[stage - 1].look; }
    bool operator==(const LevelSettings&) const = default;
};

/// A grid of glyphs with its settings. A smaller one serves as a clipboard or a stamp.
class Level {
public:
    explicit Level(int columns = 0, int rows = playRows);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < m_columns && cell.row >= 0 && cell.row < m_rows;
    }
    /// Sky outside the grid.
    Glyph at(Cell cell) const { return contains(cell) ? m_cells[indexOf(cell)] : Glyph::Sky; }
    /// Does nothing outside the grid.
    void set(Cell cell, Glyph glyph) {
        if (contains(cell))
            m_cells[indexOf(cell)] = glyph;
    }
    /// Top row first. The column must exist.
    std::span<const Glyph> column(int column) const {
        return {m_cells.data() + indexOf({column, 0}), static_cast<std::size_t>(m_rows)};
    }

    /// New cells are sky.
    void insertColumns(int before, int count);
    void removeColumns(int first, int count);
    void resize(int columns, int rows);

    bool operator==(const Level&) const = default;

    LevelSettings settings;

private:
    std::size_t indexOf(Cell cell) const { return static_cast<std::size_t>(cell.column) * m_rows + cell.row; }

    int m_columns;
    int m_rows;
    std::vector<Glyph> m_cells; ///< Column by column, the order in which levels are flown, drawn and grown.
};

} // namespace sortie
