#pragma once

#include "editor/model/document.h"

#include <cmath>
#include <memory>
#include <optional>

namespace sortie {

class Toolbox;

/// Where the mouse or the keyboard's cursor is, in cells, and what is held.
struct Pointer {
    PointF at;
    bool straight = false; ///< Shift: draw a line.
    bool plain = false;    ///< Ctrl: no snapping and no slopes; a moved selection is copied.

    static Pointer inCell(Cell cell) { return {{cell.column + 0.5, cell.row + 0.5}}; }
    Cell cell() const { return {static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))}; }
    bool operator==(const Pointer&) const = default;
};

/// All that a stroke knows, as it was at the press.
struct Press {
    const Document& document;
    Pointer pointer;
    std::optional<Pointer> lastEnd; ///< Where the stroke before ended, if Shift is held.
    Glyph glyph;                    ///< Sky, to erase.
    bool snaps;                     ///< The glyph is a target, to be stood on the ground.
    Area selection;
    std::shared_ptr<const Level> block;
    Footing footing;            ///< Where a stamp settles; Air if it is to stay at the pointer.
    bool snapsMoved = false;    ///< Targets that are moved are stood on the ground.
    std::optional<Glyph> lifts; ///< Erasing from the air takes the targets from where this one would drop.
};

/// One use of a tool, from press to release. The preview under the pointer is a stroke that is never finished.
/// This one does nothing but frame the pointer's cell.
class Stroke {
public:
    /// When it is applied. Until then it is only previewed.
    enum class Timing { OnPress, OnEveryMove, OnRelease };

    explicit Stroke(const Press& press) : m_press(press), m_previous(press.pointer), m_current(press.pointer) {}
    virtual ~Stroke() = default;

    virtual void moveTo(const Pointer& pointer) {
        m_previous = m_current;
        m_current = pointer;
        if (std::hypot(pointer.at.x - start().at.x, pointer.at.y - start().at.y) > 0.75)
            m_press.lastEnd.reset();
    }

    /// Names the undo step.
    virtual Phrase name() const { return {}; }
    virtual Timing timing() const { return Timing::OnRelease; }
    bool isLive() const { return timing() == Timing::OnEveryMove; }
    virtual void apply(LevelEdit&) const {}
    /// The cells to draw a frame around.
    virtual Area outline() const { return Area::between(current().cell(), current().cell()); }
    /// Called last, to change the selection or what is in hand.
    virtual void finish(Toolbox&) const {}

protected:
    const Press& press() const { return m_press; }
    const Pointer& start() const { return m_press.pointer; }
    /// A line goes on from the stroke before, until it is dragged away from where it was pressed.
    const Pointer& lineStart() const { return m_press.lastEnd ? *m_press.lastEnd : start(); }
    const Pointer& previous() const { return m_previous; }
    const Pointer& current() const { return m_current; }
    Area dragged() const { return Area::between(start().cell(), current().cell()); }

private:
    Press m_press;
    Pointer m_previous;
    Pointer m_current;
};

} // namespace sortie
