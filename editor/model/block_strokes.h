#pragma once

#include "editor/model/stroke.h"

#include <memory>

/// The strokes that work on a rectangle of cells.
namespace sortie {

class SelectStroke : public Stroke {
public:
    using Stroke::Stroke;
    Phrase name() const override { return {}; }
    void apply(LevelEdit&) const override {}
    Area outline() const override { return dragged(); }
    bool selects() const override { return true; }
};

/// Drags the selection. It stops at the level's top, bottom and start, so nothing is pushed off.
class MoveStroke : public Stroke {
public:
    MoveStroke(const Level& level, Area source, const Pointer& start);
    Phrase name() const override { return phrase("Edit", "Move"); }
    void apply(LevelEdit& edit) const override;
    Area outline() const override;
    bool selects() const override { return true; }

private:
    Level m_block;
    Area m_source;
    int m_levelRows;
};

/// Puts a block down once, sky and all.
class PasteStroke : public Stroke {
public:
    PasteStroke(std::shared_ptr<const Level> block, int levelRows, const Pointer& start)
        : Stroke(start), m_block(std::move(block)), m_levelRows(levelRows) {}
    Phrase name() const override { return phrase("Edit", "Paste"); }
    void apply(LevelEdit& edit) const override;
    Area outline() const override;
    bool selects() const override { return true; }

protected:
    const Level& block() const { return *m_block; }
    Area placeFor(const Pointer& pointer) const;

private:
    std::shared_ptr<const Level> m_block;
    int m_levelRows;
};

/// Repeats a block side by side along the drag, leaving what is under its sky.
class StampStroke : public PasteStroke {
public:
    using PasteStroke::PasteStroke;
    Phrase name() const override { return phrase("Edit", "Stamp"); }
    void apply(LevelEdit& edit) const override;
    Area outline() const override;
    bool selects() const override { return false; }
};

} // namespace sortie
