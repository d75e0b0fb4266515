#pragma once

#include "editor/model/stroke.h"

/// The strokes that paint with one glyph. Painting with sky erases.
namespace sortie {

struct Ink {
    Glyph glyph = Glyph::Ground;
    bool snaps = false; ///< It is a target, to be stood on the ground.
};

class InkStroke : public Stroke {
public:
    InkStroke(Ink ink, const Pointer& start, std::optional<Pointer> joinTo = {}) : Stroke(start, joinTo), m_ink(ink) {}

protected:
    Glyph glyph() const { return m_ink.glyph; }
    bool snaps() const { return m_ink.snaps; }
    void paintLine(LevelEdit& edit, Cell from, Cell to) const;

private:
    Ink m_ink;
};

/// Follows the pointer, or with Shift draws a line.
class BrushStroke : public InkStroke {
public:
    using InkStroke::InkStroke;
    Phrase name() const override;
    bool isLive() const override { return !start().straight; }
    void apply(LevelEdit& edit) const override;
};

class RectangleStroke : public InkStroke {
public:
    using InkStroke::InkStroke;
    Phrase name() const override { return phrase("Edit", "Draw rectangle"); }
    void apply(LevelEdit& edit) const override;
    Area outline() const override { return dragged(); }
};

class FillStroke : public InkStroke {
public:
    using InkStroke::InkStroke;
    Phrase name() const override { return phrase("Edit", "Fill"); }
    void apply(LevelEdit& edit) const override;
};

/// A level has each marker once, so any tool carries it along and puts it down on release.
class MarkerStroke : public InkStroke {
public:
    using InkStroke::InkStroke;
    Phrase name() const override { return phrase("Edit", "Place marker %1").arg(markerNumber(glyph())); }
    void apply(LevelEdit& edit) const override;
};

} // namespace sortie
