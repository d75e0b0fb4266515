#pragma once

#include "editor/model/tools/stroke.h"

#include <array>

namespace sortie {

/// Each is defined in a file of this folder, beside its stroke.
struct Tool {
    /// What it works with. Taking it up puts away a block or a selection that it has no use for.
    enum class Holds { Nothing, Glyph, Selection, Block };

    Holds holds;
    std::unique_ptr<Stroke> (*begin)(const Press&);
    Phrase (*hint)(Glyph); ///< For the status bar.
    // Only for those on the tool bar.
    const char* id; ///< Names its action and its icon.
    char key;
    Phrase name;

    bool operator==(const Tool& other) const { return this == &other; }

    static const Tool Skyline, Ceiling, Brush, Line, Rectangle, Fill, Eraser, Picker, Select, Stamp, Paste, Insert;
    /// Stands in for any tool that holds a marker.
    static const Tool Marker;
};

inline constexpr std::array toolBarTools{&Tool::Skyline, &Tool::Ceiling, &Tool::Brush,  &Tool::Line,  &Tool::Rectangle,
                                         &Tool::Fill,    &Tool::Eraser,  &Tool::Picker, &Tool::Select};

template <typename Kind, auto... Options>
std::unique_ptr<Stroke> beginStroke(const Press& press) {
    return std::make_unique<Kind>(press, Options...);
}

} // namespace sortie
