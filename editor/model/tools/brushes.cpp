#include "editor/model/ground_snap.h"
#include "editor/model/tools/tool.h"

namespace sortie {
namespace {

/// Follows the pointer, or draws a line.
class BrushStroke : public Stroke {
public:
    BrushStroke(const Press& press, bool straight) : Stroke(press), m_straight(straight || press.pointer.straight) {}

    Phrase name() const override {
        if (press().glyph == Glyph::Sky)
            return phrase("Edit", "Erase");
        if (roleOf(press().glyph) == Role::Target || roleOf(press().glyph) == Role::Flyer)
            return phrase("Edit", "Place enemies");
        if (roleOf(press().glyph) == Role::Pickup)
            return phrase("Edit", "Place pick-ups");
        return m_straight ? phrase("Edit", "Draw line") : phrase("Edit", "Paint");
    }
    Timing timing() const override { return m_straight ? Timing::OnRelease : Timing::OnEveryMove; }
    void apply(LevelEdit& edit) const override {
        const Cell from = (m_straight ? lineStart() : previous()).cell();
        const Cell to = current().cell();
        const int steps = std::max({std::abs(to.column - from.column), std::abs(to.row - from.row), 1});
        for (int step = 0; step <= steps; ++step) {
            const auto along = [&](int a, int b) {
                return a + static_cast<int>(std::lround(1.0 * (b - a) * step / steps));
            };
            const Cell cell{along(from.column, to.column), along(from.row, to.row)};
            if (const auto lifted = press().lifts)
                liftTarget(edit, cell, *lifted);
            else if (press().snaps)
                standOnGround(edit, cell, press().glyph, lineStart().cell());
            else
                edit.set(cell, press().glyph);
        }
    }

private:
    bool m_straight;
};

std::unique_ptr<Stroke> beginErasing(const Press& press) {
    return beginStroke<BrushStroke, false>({press.document, press.pointer, press.lastEnd, Glyph::Sky});
}

Phrase brushHint(Glyph glyph) {
    if (roleOf(glyph) == Role::Marker)
        return Tool::Marker.hint(glyph);
    if (glyph == Glyph::Flagship)
        return phrase("Tool", "Click where the flagship comes in. Keep the air open along the stretch that it marks.");
    if (glyph == Glyph::Checkpoint)
        return phrase("Tool", "Click where the ship starts again after a crash. The right button erases.");
    switch (infoOf(glyph).footing) {
    case Footing::Ground:
        return phrase("Tool", "Click to place it on the ground. Ctrl places it anywhere; the right button erases.");
    case Footing::Ceiling:
        return phrase(
            "Tool",
            "Click to hang it from the ceiling, or in the open. Ctrl places it anywhere; the right button erases.");
    case Footing::GroundOrCeiling:
        return phrase("Tool",
                      "Click to fix it to the ground or ceiling, whichever is nearer. Ctrl places it anywhere.");
    case Footing::Air:
        break;
    }
    if (roleOf(glyph) == Role::Flyer || roleOf(glyph) == Role::Pickup)
        return phrase("Tool", "Click to place it in the air. The right button erases.");
    return phrase("Tool", "Drag to paint. Shift draws a line; the right button erases.");
}

Phrase lineHint(Glyph) {
    return phrase("Tool", "Drag from one end of the line to the other. The right button erases.");
}

Phrase eraserHint(Glyph) {
    return phrase("Tool", "Drag to erase. Shift erases a line.");
}

} // namespace

const Tool Tool::Brush{Holds::Glyph, beginStroke<BrushStroke, false>, brushHint, "brush", 'B', phrase("Tool", "Brush")};
const Tool Tool::Line{Holds::Glyph, beginStroke<BrushStroke, true>, lineHint, "line", 'L', phrase("Tool", "Line")};
const Tool Tool::Eraser{Holds::Nothing, beginErasing, eraserHint, "eraser", 'E', phrase("Tool", "Eraser")};

} // namespace sortie
