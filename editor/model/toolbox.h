#pragma once

#include "editor/model/area_edits.h"
#include "editor/model/stamp.h"
#include "editor/model/tools/tool.h"

#include <QObject>

#include <memory>
#include <optional>

namespace sortie {

/// The tool in hand, the pointer and the selection. Mouse and keyboard both drive it, in cells.
class Toolbox : public QObject {
    Q_OBJECT

public:
    enum class Button { Use, Erase };

    explicit Toolbox(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }

    const Tool& tool() const { return *m_tool; }
    /// A tool that holds a block is taken up by useStamp() or paste().
    void setTool(const Tool& tool);
    Glyph glyph() const { return m_glyph; }
    /// Takes up the brush unless the tool in hand can paint with the glyph.
    void setGlyph(Glyph glyph);
    /// Whether the tool in hand paints with the glyph.
    bool usesGlyph() const { return m_tool->holds == Tool::Holds::Glyph; }
    /// Whether the glyph does anything in the game that the level is for.
    bool offers(Glyph glyph) const { return infoOf(glyph).edition <= m_edition; }
    bool snaps() const { return m_snapping; }
    void setSnapping(bool snapping);
    /// Markers are left out, since a stamp repeats.
    void useStamp(Level block, Footing footing = Footing::Air);
    /// The stamp that was last in hand, as it was flipped. Other tools and glyphs leave it alone.
    const std::optional<Stamp>& lastStamp() const { return m_stamp; }
    /// The block follows the pointer until it is put down, by Tool::Paste or Tool::Insert.
    void paste(Level block, const Tool& tool = Tool::Paste);
    /// Flips the block in hand, or else the glyph.
    void flipInHand(Flip flip);

    /// The cell that commands act on: under the mouse, or else where the last click or the arrow keys left it.
    Cell cell() const { return m_pointer.cell(); }
    const Pointer& pointer() const { return m_pointer; }
    void pointAt(Pointer pointer);
    /// Keeps the pointer's cell for when the mouse has left.
    void pin() { m_pinned = cell(); }
    /// Pins the cell as the place of the commands that follow, in preference to a selection that is elsewhere.
    void settle();
    void leave();
    /// Brings the cursor along when the view has left it behind, so that no command acts out of sight.
    void keepCursorIn(Area view);

    void press(Button button = Button::Use);
    /// Finishes the stroke, if there is one.
    void release();
    /// Gives up the stroke; with none, the block in hand; with none, the selection.
    void escape();
    bool isStroking() const { return m_stroke != nullptr; }
    /// The stroke in progress, or the one that a press would begin. Null when the mouse has left.
    std::shared_ptr<const Stroke> preview() const;

    /// Empty if nothing is selected. Always inside the level.
    Area selection() const { return m_selection.within(Area::of(m_document.level())); }
    void select(Area area);

    /// Where a run of nudges of whole columns began. Each starts again from there, or their joins would wear down
    /// every column that they pass.
    struct Nudging {
        std::shared_ptr<const Level> level;
        Area source;
        Area target;
        quint64 revision = 0; ///< After the last of them.
    };
    Nudging nudging;

signals:
    /// The tool, the glyph, or the glyphs on offer.
    void toolChanged();
    /// The pointer, the stroke or the preview.
    void pointerChanged();
    void selectionChanged();
    /// A command has worked on these cells, which may be out of sight.
    void actedOn(sortie::Area area);
    /// Why a command or a stroke did nothing.
    void refused(const sortie::Phrase& reason);

private:
    Press pressWith(Glyph glyph) const;
    std::unique_ptr<Stroke> strokeFor(Button button) const;
    void apply(const Stroke& stroke);
    void dropStroke();
    void followEdition();

    Document& m_document;
    Edition m_edition = m_document.edition();
    const Tool* m_tool = &Tool::Skyline;
    Glyph m_glyph = Glyph::Ground;
    bool m_snapping = true;
    std::shared_ptr<const Level> m_block;
    std::optional<Stamp> m_stamp;

    Pointer m_pointer = Pointer::inCell({4, 8});
    Cell m_pinned = m_pointer.cell();
    bool m_pointing = false;
    std::optional<Cell> m_restingAt;  ///< Where the last stroke ended, until the pointer moves on.
    std::optional<Pointer> m_lastEnd; ///< Where the last stroke ended, for a line to go on from.

    std::shared_ptr<Stroke> m_stroke;
    Document::Gesture m_gesture = Document::Gesture::None;
    Area m_selection;
};

} // namespace sortie
