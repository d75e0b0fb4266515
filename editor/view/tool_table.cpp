#include "editor/view/tool_table.h"

#include <array>
#include <map>

namespace sortie {

std::span<const ToolInfo> toolTable() {
    static const std::array<ToolInfo, 9> table{{
        {Tool::Skyline, "skyline", Qt::Key_T, phrase("Tool", "Skyline Brush")},
        {Tool::Ceiling, "ceiling", Qt::Key_C, phrase("Tool", "Ceiling Brush")},
        {Tool::Brush, "brush", Qt::Key_B, phrase("Tool", "Brush")},
        {Tool::Line, "line", Qt::Key_L, phrase("Tool", "Line")},
        {Tool::Rectangle, "rectangle", Qt::Key_P, phrase("Tool", "Rectangle")},
        {Tool::Fill, "fill", Qt::Key_F, phrase("Tool", "Fill")},
        {Tool::Eraser, "eraser", Qt::Key_E, phrase("Tool", "Eraser")},
        {Tool::Picker, "picker", Qt::Key_I, phrase("Tool", "Picker")},
        {Tool::Select, "select", Qt::Key_R, phrase("Tool", "Select")},
    }};
    return table;
}

Phrase hintFor(Tool tool, Glyph glyph) {
    switch (tool) {
    case Tool::Skyline:
        if (glyph == Glyph::Wall)
            return phrase("Tool", "Drag to draw the ground. Shift draws straight; Ctrl raises buildings.");
        return phrase("Tool", "Drag to draw the ground. Shift draws straight; Ctrl makes square steps.");
    case Tool::Ceiling:
        return phrase("Tool", "Drag to draw the roof of a cave. Shift draws straight; Ctrl makes square steps.");
    case Tool::Brush:
        if (roleOf(glyph) == Role::Marker)
            return phrase("Tool", "Click where the stage begins. Placing a marker again moves it.");
        if (roleOf(glyph) == Role::Target)
            return phrase("Tool", "Click to place it on the ground. Ctrl places it anywhere; the right button erases.");
        return phrase("Tool", "Drag to paint. Shift draws a line; the right button erases.");
    case Tool::Line:
        return phrase("Tool", "Drag from one end of the line to the other. The right button erases.");
    case Tool::Rectangle:
        return phrase("Tool", "Drag from corner to corner. The right button erases.");
    case Tool::Fill:
        return phrase("Tool", "Click to fill the cells that are alike and joined. The right button erases them.");
    case Tool::Eraser:
        return phrase("Tool", "Drag to erase. Shift erases a line.");
    case Tool::Picker:
        return phrase("Tool", "Click a cell to paint with what is in it.");
    case Tool::Select:
        return phrase("Tool", "Drag to select, then drag the selection to move it. Ctrl copies; right-click for more.");
    case Tool::Stamp:
        return phrase("Tool", "Click to stamp, or drag to repeat. X and Y flip the stamp; Esc puts it away.");
    case Tool::Paste:
        return phrase("Tool", "Click or press Enter to paste here. X and Y flip; Esc cancels.");
    }
    return {};
}

Qt::Key keyOf(Glyph glyph) {
    // Q W over A S make a diamond, as their slopes do.
    static const std::map<Glyph, Qt::Key> keys{
        {Glyph::Ground, Qt::Key_G},       {Glyph::Rising, Qt::Key_Q},      {Glyph::Falling, Qt::Key_W},
        {Glyph::HangingRight, Qt::Key_A}, {Glyph::HangingLeft, Qt::Key_S}, {Glyph::Wall, Qt::Key_D},
        {Glyph::HalfWall, Qt::Key_H},     {Glyph::Pigeon, Qt::Key_J},      {Glyph::Sky, Qt::Key_K},
        {Glyph::Missile, Qt::Key_M},      {Glyph::Tank, Qt::Key_N},        {Glyph::Mystery, Qt::Key_V},
        {Glyph::Base, Qt::Key_Z},         {Glyph::Ufo, Qt::Key_U},         {Glyph::Fireball, Qt::Key_O},
    };
    return markerNumber(glyph) != 0 ? static_cast<Qt::Key>(Qt::Key_0 + markerNumber(glyph)) : keys.at(glyph);
}

} // namespace sortie
