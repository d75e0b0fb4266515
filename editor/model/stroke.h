#pragma once

#include "editor/model/level_edit.h"

#include <cmath>
#include <optional>

namespace sortie {

/// Where the mouse or the keyboard's cursor is, in cells, and what is held.
struct Pointer {
    PointF at;
    bool straight = false; ///< Shift: draw a line.
    bool plain = false;    ///< Ctrl: no snapping and no slopes; a moved selection is copied.

    static Pointer inCell(Cell cell) { return {{cell.column + 0.5, cell.row + 0.5}}; }
    Cell cell() const { return {static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))}; }
    bool operator==(const Pointer&) const = default;
};

/// One use of a tool, from press to release. The preview under the pointer is a stroke that is never finished.
class Stroke {
public:
    /// A straight stroke starts from `joinTo`, if given, until it is dragged away from where it was pressed.
    explicit Stroke(const Pointer& start, std::optional<Pointer> joinTo = {})
        : m_start(start), m_previous(start), m_current(start), m_joinTo(start.straight ? joinTo : std::nullopt) {}
    virtual ~Stroke() = default;

    virtual void moveTo(const Pointer& pointer) {
        m_previous = m_current;
        m_current = pointer;
        if (std::hypot(pointer.at.x - m_start.at.x, pointer.at.y - m_start.at.y) > 0.75)
            m_joinTo.reset();
    }

    /// Names the undo step.
    virtual Phrase name() const = 0;
    /// A live stroke is applied after every move. Any other is only previewed, and applied once on release.
    virtual bool isLive() const { return false; }
    virtual void apply(LevelEdit& edit) const = 0;
    /// The cells to draw a frame around.
    virtual Area outline() const { return Area::between(current().cell(), current().cell()); }
    /// Whether the outline becomes the selection on release.
    virtual bool selects() const { return false; }

protected:
    const Pointer& start() const { return m_joinTo ? *m_joinTo : m_start; }
    const Pointer& previous() const { return m_previous; }
    const Pointer& current() const { return m_current; }
    Area dragged() const { return Area::between(start().cell(), current().cell()); }

private:
    Pointer m_start;
    Pointer m_previous;
    Pointer m_current;
    std::optional<Pointer> m_joinTo;
};

} // namespace sortie
