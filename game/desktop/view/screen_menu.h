#pragma once

#include "game/core/game.h"

#include <functional>
#include <vector>

namespace sortie {

/// The menu that is drawn over a paused or finished game, for keys, controller, mouse and finger alike.
class ScreenMenu {
public:
    struct Entry {
        Phrase text;
        std::function<void()> choose;
    };

    ScreenMenu() = default;
    ScreenMenu(const GameInfo& game, Phrase heading, Phrase detail, std::vector<Entry> entries);

    bool isOpen() const { return !m_entries.empty(); }
    void moveSelection(int by);
    /// Selects the entry under the place, if there is one.
    bool selectAt(PointF place);
    /// The entry may replace this menu.
    void choose() const;
    void draw(Picture& picture) const;

private:
    BoxF boxOf(int index) const;

    Phrase m_heading;
    Phrase m_detail;
    std::vector<Entry> m_entries;
    PointF m_centre;
    double m_unit = 1;
    int m_selected = 0;
};

} // namespace sortie
