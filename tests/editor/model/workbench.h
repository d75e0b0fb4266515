#pragma once

#include "editor/model/level_commands.h"
#include "game/files/terrain/terrain_rows.h"
#include "tests/support/test_support.h"

namespace sortie::test {

/// A document and its tools, worked in cells.
struct Workbench {
    explicit Workbench(std::initializer_list<std::u32string_view> bottomRows,
                       std::size_t historyBudget = Document::usualHistoryBudget)
        : document(historyBudget) {
        document.reset(levelEndingWith(bottomRows));
    }

    /// Presses in the first cell, passes through the rest and releases. `held` gives the modifiers.
    void drag(std::initializer_list<Cell> cells, Pointer held = {}, Toolbox::Button button = Toolbox::Button::Use) {
        for (const Cell cell : cells) {
            held.at = Pointer::inCell(cell).at;
            tools.pointAt(held);
            if (!tools.isStroking())
                tools.press(button);
        }
        tools.release();
    }

    /// With dots for sky, so that a failure shows the shape.
    QStringList rows(int first, int last = playRows - 1) const {
        QStringList lines;
        for (int row = first; row <= last; ++row) {
            lines.emplace_back();
            for (int column = 0; column < document.level().columns(); ++column)
                lines.last() += glyphText(document.level().at({column, row}));
        }
        return lines.replaceInStrings("\u3000", ".");
    }

    Document document;
    Toolbox tools{document};
};

inline constexpr Pointer withShift{.straight = true};
inline constexpr Pointer withCtrl{.plain = true};

} // namespace sortie::test
