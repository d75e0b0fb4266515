#pragma once

#include "editor/model/flip.h"

#include <limits>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace sortie {

/// What an edit did to a level, holding only the columns that it touched.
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
    /// The memory that it holds, roughly.
    std::size_t bytes() const { return m_steps.capacity() * sizeof(Step) + m_heldBytes; }
    /// These two must take turns, undo first.
    void undo(Level& level);
    void redo(Level& level);
    void append(const EditLog& later);

private:
    friend class LevelEdit;

    /// What some columns hold on the other side of the edit.
    struct Cells {
        int first;
        int count;
        std::string packed;
    };
    /// Columns of sky to insert, or to remove if the count is negative.
    struct Columns {
        int at;
        int count;
    };
    /// Rows of sky to add below, or to remove if the count is negative.
    struct Rows {
        int count;
    };
    struct Settings {
        std::shared_ptr<const LevelSettings> other;
    };
    struct Flipped {
        Area area;
        Flip flip;
    };
    using Step = std::variant<Cells, Columns, Rows, Settings, Flipped>;

    static std::size_t bytesHeldBy(const Step& step);
    /// Does the step, which then becomes its own opposite.
    static void perform(Step& step, Level& level);
    void replay(Step& step, Level& level);
    void add(Step step);
    void cover(int firstColumn, int lastColumn, bool markers);

    std::vector<Step> m_steps;
    Extent m_extent;
    std::size_t m_heldBytes = 0;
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
    /// The area must be in the level.
    void flip(Area area, Flip flip);
    void setSettings(const LevelSettings& settings);

    EditLog takeLog();

private:
    /// Logs a column as it is, unless that has been done.
    void keep(int column);
    void record(EditLog::Step step, int firstColumn, bool markers);

    Level& m_level;
    Area m_reach;
    EditLog m_log;
    std::vector<bool> m_kept; ///< For each column, from the first.
};

} // namespace sortie
