#include "editor/model/toolbox.h"

#include "game/desktop/text/translation.h"

#include <utility>

namespace sortie {

Toolbox::Toolbox(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::rewound, this, [this] {
        m_lastEnd.reset();
        dropStroke();
        select({});
    });
    connect(&document, &Document::changed, this, &Toolbox::followEdition);
    connect(&document, &Document::purposeChanged, this, &Toolbox::followEdition);
}

void Toolbox::setTool(const Tool& tool) {
    release();
    m_tool = &tool;
    m_restingAt.reset();
    m_lastEnd.reset();
    if (tool.holds != Tool::Holds::Block)
        m_block.reset();
    if (tool.holds != Tool::Holds::Selection)
        select({});
    emit toolChanged();
    emit pointerChanged();
}

void Toolbox::setGlyph(Glyph glyph) {
    release();
    m_glyph = glyph;
    setTool(usesGlyph() && (roleOf(glyph) == Role::Terrain || glyph == Glyph::Sky) ? tool() : Tool::Brush);
}

void Toolbox::setSnapping(bool snapping) {
    m_snapping = snapping;
    emit pointerChanged();
}

void Toolbox::useStamp(Level block, Footing footing) {
    release();
    m_stamp = {withoutMarkers(std::move(block)), footing};
    m_block = std::make_shared<const Level>(m_stamp->block);
    setTool(Tool::Stamp);
}

void Toolbox::paste(Level block, const Tool& tool) {
    release();
    m_block = std::make_shared<const Level>(std::move(block));
    m_pointing = true;
    setTool(tool);
}

void Toolbox::flipInHand(Flip flip) {
    release();
    if (m_block) {
        const auto block = std::make_shared<Level>(*m_block);
        flipArea(*block, Area::of(*block), flip);
        m_block = block;
        if (tool() == Tool::Stamp)
            m_stamp = {*block, flipped(m_stamp->footing, flip)};
    } else {
        m_glyph = flipped(m_glyph, flip);
    }
    setTool(tool());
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

void Toolbox::settle() {
    pin();
    if (!selection().holds(cell()))
        select({});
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
    m_stroke = strokeFor(button);
    m_gesture = m_document.newGesture();
    if (m_stroke->isLive())
        apply(*m_stroke);
    if (m_stroke->timing() == Stroke::Timing::OnPress)
        release();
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
    stroke->finish(*this);
    emit pointerChanged();
}

void Toolbox::escape() {
    if (m_stroke) {
        dropStroke();
        m_document.takeBack(m_gesture);
    } else if (m_block) {
        setTool(Tool::Select);
    } else {
        select({});
    }
}

std::shared_ptr<const Stroke> Toolbox::preview() const {
    if (m_stroke || !m_pointing)
        return m_stroke;
    // Just after a stroke its result should be seen as it is, and so should a selection.
    if (m_restingAt == cell() || m_tool->holds == Tool::Holds::Selection)
        return std::make_shared<Stroke>(pressWith(m_glyph));
    return strokeFor(Button::Use);
}

void Toolbox::select(Area area) {
    if (std::exchange(m_selection, area) != area)
        emit selectionChanged();
}

Press Toolbox::pressWith(Glyph glyph) const {
    const bool snaps = roleOf(glyph) == Role::Target && m_snapping && !m_pointer.plain;
    const Footing footing = m_stamp && m_snapping && !m_pointer.plain ? m_stamp->footing : Footing::Air;
    return {m_document, m_pointer, m_pointer.straight ? m_lastEnd : std::nullopt, glyph, snaps, selection(), m_block,
            footing,    m_snapping};
}

std::unique_ptr<Stroke> Toolbox::strokeFor(Button button) const {
    if (button == Button::Erase) {
        Press erasing = pressWith(Glyph::Sky);
        if (usesGlyph() && pressWith(m_glyph).snaps && m_document.level().at(cell()) == Glyph::Sky)
            erasing.lifts = m_glyph;
        return (usesGlyph() ? tool() : Tool::Eraser).begin(erasing);
    }
    return (usesGlyph() && markerNumber(m_glyph) != 0 ? Tool::Marker : tool()).begin(pressWith(m_glyph));
}

void Toolbox::apply(const Stroke& stroke) {
    m_document.edit(toText(stroke.name()), [&](LevelEdit& edit) { stroke.apply(edit); }, m_gesture);
}

void Toolbox::followEdition() {
    if (std::exchange(m_edition, m_document.edition()) == m_document.edition())
        return;
    if (!offers(m_glyph))
        m_glyph = Glyph::Ground;
    emit toolChanged();
    emit pointerChanged();
}

void Toolbox::dropStroke() {
    m_stroke.reset();
    emit pointerChanged();
}

} // namespace sortie
