#pragma once

#include "game/flow/host_screens.h"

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
    struct Cover {
        Colour colour;
        Phrase heading;
        Phrase detail;
        std::optional<Reach> reach;
    };

    /// With no cover, it leaves the upper two thirds of the picture alone.
    ScreenMenu(const GameInfo& game, std::vector<Entry> entries, std::optional<Cover> cover)
        : m_game(&game), m_entries(std::move(entries)), m_cover(std::move(cover)) {}

    int selected() const { return m_selected; }
    void moveSelection(int by);
    /// Selects the entry under the place, if there is one.
    bool selectAt(PointF place);
    /// Runs a copy, since the entry may replace this menu.
    void choose() const { Entry(m_entries[m_selected]).choose(); }
    void draw(Picture& picture, bool withEntries = true) const;

private:
    Sheet sheetOf(int index) const;

    const GameInfo* m_game;
    std::vector<Entry> m_entries;
    std::optional<Cover> m_cover;
    int m_selected = 0;
};

} // namespace sortie
