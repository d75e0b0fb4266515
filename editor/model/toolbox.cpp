#include "editor/model/toolbox.h"

#include "editor/model/block_strokes.h"
#include "editor/model/landscape_stroke.h"
#include "editor/model/paint_strokes.h"
#include "game/desktop/text/translation.h"

#include <utility>

namespace sortie {

Toolbox::Toolbox(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::rewound, this, [this] {
        m_lastEnd.reset();
        dropStroke();
        select({});
    });
}

void Toolbox::setTool(Tool tool) {
    release();
    m_tool = tool;
    m_restingAt.reset();
    m_lastEnd.reset();
    if (tool != Tool::Stamp && tool != Tool::Paste)
        m_block.reset();
    if (tool != Tool::Select)
        select({});
    emit toolChanged();
    emit pointerChanged();
}

void Toolbox::setGlyph(Glyph glyph) {
    release();
    m_glyph = glyph;
    setTool(usesGlyph() && (roleOf(glyph) == Role::Terrain || glyph == Glyph::Sky) ? m_tool : Tool::Brush);
}

bool Toolbox::usesGlyph() const {
    return m_tool == Tool::Brush || m_tool == Tool::Line || m_tool == Tool::Rectangle || m_tool == Tool::Fill;
}

void Toolbox::setSnapping(bool snapping) {
    m_snapping = snapping;
    emit pointerChanged();
}

void Toolbox::useStamp(Level block) {
    release();
    m_block = std::make_shared<const Level>(withoutMarkers(std::move(block)));
    setTool(Tool::Stamp);
}

void Toolbox::paste(Level block) {
    release();
    m_block = std::make_shared<const Level>(std::move(block));
    m_pointing = true;
    setTool(Tool::Paste);
}

void Toolbox::flipInHand(Flip flip) {
    release();
    if (m_block)
        m_block = std::make_shared<const Level>(flipped(*m_block, flip));
    else
        m_glyph = flipped(m_glyph, flip);
    setTool(m_tool);
}

void Toolbox::pointAt(Pointer pointer) {
    constexpr double justInside = 0.001;
    pointer.at = {std::clamp(pointer.at.x, 0.0, maxColumns - justInside),
                  std::clamp(pointer.at.y, 0.0, m_document.level().rows() - justInside)};
    if (m_pointing && pointer == m_pointer)
        return;
    m_pointer = pointer;
    if (m_restingAt != cell())
        m_restingAt.reset();
    m_pointing = true;
    if (m_stroke) {
        m_stroke->moveTo(pointer);
        if (m_stroke->isLive())
            apply(*m_stroke);
    }
    emit pointerChanged();
}

void Toolbox::leave() {
    if (m_stroke)
        return;
    pointAt(Pointer::inCell(m_pinned));
    m_pointing = false;
    emit pointerChanged();
}

void Toolbox::keepCursorIn(Area view) {
    if (m_stroke || view.empty())
        return;
    // The cells on the border may be only partly in view.
    const auto inside = [](int value, int low, int high) {
        return value < low ? std::min(low + 1, high) : value > high ? std::max(high - 1, low) : value;
    };
    const auto moved = [&](Cell cell) {
        return Cell{inside(cell.column, view.left, view.right), inside(cell.row, view.top, view.bottom)};
    };
    m_pinned = moved(m_pinned);
    if (!view.holds(cell())) {
        m_pointer = Pointer::inCell(moved(cell()));
        emit pointerChanged();
    }
}

void Toolbox::press(Button button) {
    release();
    // The level may have lost rows since the pointer last moved.
    pointAt(m_pointer);
    pin();
    if (m_tool == Tool::Picker && button == Button::Use) {
        setGlyph(m_document.level().at(cell()));
        return;
    }
    m_stroke = beginStroke(button);
    m_gesture = m_document.newGesture();
    m_stepsBeforeStroke = m_document.undoStack().index();
    if (m_stroke->isLive())
        apply(*m_stroke);
    emit pointerChanged();
}

void Toolbox::release() {
    const std::shared_ptr<Stroke> stroke = std::exchange(m_stroke, nullptr);
    if (!stroke)
        return;
    if (!stroke->isLive())
        apply(*stroke);
    pin();
    m_restingAt = cell();
    m_lastEnd = m_pointer;
    m_lastEnd->straight = true;
    if (stroke->selects()) {
        setTool(Tool::Select);
        select(stroke->outline());
    }
    emit pointerChanged();
}

void Toolbox::escape() {
    if (m_stroke) {
        dropStroke();
        m_document.undoStack().setIndex(m_stepsBeforeStroke);
    } else if (m_block) {
        setTool(Tool::Select);
    } else {
        select({});
    }
}

std::shared_ptr<const Stroke> Toolbox::preview() const {
    if (m_stroke || !m_pointing)
        return m_stroke;
    // Just after a stroke its result should be seen as it is, and two tools have only the cell to show.
    if (m_restingAt == cell() || m_tool == Tool::Select || m_tool == Tool::Picker)
        return std::make_shared<SelectStroke>(m_pointer);
    return beginStroke(Button::Use);
}

void Toolbox::select(Area area) {
    if (std::exchange(m_selection, area) != area)
        emit selectionChanged();
}

std::unique_ptr<Stroke> Toolbox::beginStroke(Button button) const {
    const Level& level = m_document.level();
    const bool erases = button == Button::Erase || m_tool == Tool::Eraser;
    if (!erases) {
        if (m_tool == Tool::Skyline || m_tool == Tool::Ceiling)
            return std::make_unique<LandscapeStroke>(
                m_document.snapshot(), m_tool == Tool::Skyline ? Surface::Skyline : Surface::Ceiling,
                m_glyph == Glyph::Wall ? Glyph::Wall : Glyph::Ground, m_pointer, m_lastEnd);
        if (m_tool == Tool::Select && selection().holds(cell()))
            return std::make_unique<MoveStroke>(level, selection(), m_pointer);
        if (m_tool == Tool::Select)
            return std::make_unique<SelectStroke>(m_pointer);
        if (m_tool == Tool::Stamp)
            return std::make_unique<StampStroke>(m_block, level.rows(), m_pointer);
        if (m_tool == Tool::Paste)
            return std::make_unique<PasteStroke>(m_block, level.rows(), m_pointer);
        if (markerNumber(m_glyph) != 0)
            return std::make_unique<MarkerStroke>(Ink{m_glyph}, m_pointer);
    }

    const Glyph glyph = erases ? Glyph::Sky : m_glyph;
    const Ink ink{glyph, roleOf(glyph) == Role::Target && m_snapping && !m_pointer.plain};
    if (m_tool == Tool::Rectangle)
        return std::make_unique<RectangleStroke>(ink, m_pointer);
    if (m_tool == Tool::Fill)
        return std::make_unique<FillStroke>(ink, m_pointer);
    Pointer start = m_pointer;
    start.straight = start.straight || m_tool == Tool::Line;
    return std::make_unique<BrushStroke>(ink, start, m_pointer.straight ? m_lastEnd : std::nullopt);
}

void Toolbox::apply(const Stroke& stroke) {
    m_document.edit(toText(stroke.name()), [&](LevelEdit& edit) { stroke.apply(edit); }, m_gesture);
}

void Toolbox::dropStroke() {
    m_stroke.reset();
    emit pointerChanged();
}

} // namespace sortie
