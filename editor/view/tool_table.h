#pragma once

#include "editor/model/toolbox.h"

#include <span>

namespace sortie {

struct ToolInfo {
    Tool tool;
    const char* id; ///< Names its action and its icon.
    Qt::Key key;
    Phrase name;
};

/// The tools that can be chosen, in the order of the tool bar.
std::span<const ToolInfo> toolTable();
/// What the status bar says about the tool in hand.
Phrase hintFor(Tool tool, Glyph glyph);

/// The key that picks a glyph from the palette.
Qt::Key keyOf(Glyph glyph);

} // namespace sortie
