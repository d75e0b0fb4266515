#pragma once

#include "editor/model/area.h"
#include "game/scramble/level/level.h"

#include <cstdint>
#include <limits>
#include <memory>
#include <variant>
#include <vector>

namespace sortie {

/// What an edit did to a level, holding only the cells that it touched.
class EditLog {
public:
    /// The part of the level that looks different afterwards.
    struct Extent {
        int firstColumn = std::numeric_limits<int>::max();
        int lastColumn = -1;
        bool markers = false; ///< A marker may have come, gone or moved.
    };

    bool empty() const { return m_steps.empty(); }
    const Extent& extent() const { return m_extent; }
    void redo(Level& level) const;
    void undo(Level& level) const;
    void append(const EditLog& later);

private:
    friend class LevelEdit;

    /// Cells of one column that changed alike, which keeps a fill of the longest level to a few megabytes.
    struct Run {
        int column;
        std::int16_t row;
        std::int16_t count;
        Glyph before;
        Glyph after;
    };
    /// Columns of sky that were inserted, or removed if the count is negative.
    struct Columns {
        int at;
        int count;
    };
    /// Rows of sky that were added below, or removed if the count is negative.
    struct Rows {
        int count;
    };
    struct Settings {
        std::shared_ptr<const std::pair<LevelSettings, LevelSettings>> beforeAndAfter;
    };
    using Step = std::variant<Run, Columns, Rows, Settings>;

    static void perform(const Step& step, Level& level, bool forward);
    void cover(int firstColumn, int lastColumn, bool markers);

    std::vector<Step> m_steps;
    Extent m_extent;
};

/// Changes a level and logs how. Whatever would pass the limits of a level is cut off at them.
class LevelEdit {
public:
    /// A preview needs only the columns on screen, so work on large areas keeps to `reach`.
    explicit LevelEdit(Level& level, Area reach = Area::ofColumns(0, maxColumns - 1))
        : m_level(level), m_reach(reach) {}

    const Level& level() const { return m_level; }
    Area withinReach(Area area) const {
        return area.within(m_reach).within({0, 0, maxColumns - 1, m_level.rows() - 1});
    }

    /// Anything but sky past the right end grows the level.
    void set(Cell cell, Glyph glyph);
    void growTo(int columns);
    void insertColumns(int before, int count);
    /// Leaves at least one column.
    void removeColumns(int first, int count);
    void resize(int columns, int rows);
    void setSettings(const LevelSettings& settings);

    EditLog takeLog();

private:
    void record(EditLog::Step step, int firstColumn, bool markers);

    Level& m_level;
    Area m_reach;
    EditLog m_log;
};

} // namespace sortie
