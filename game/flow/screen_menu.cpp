#include "game/flow/screen_menu.h"

namespace sortie {

void ScreenMenu::moveSelection(int by) {
    const int count = static_cast<int>(m_entries.size());
    m_selected = (m_selected + by + count) % count;
}

bool ScreenMenu::selectAt(PointF place) {
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        if (sheetOf(index).box(240, 38).holds(place)) {
            m_selected = index;
            return true;
        }
    }
    return false;
}

Sheet ScreenMenu::sheetOf(int index) const {
    const double top = m_cover ? m_game->height / 2.0 : m_game->height * 2 / 3.0;
    return Sheet::on(*m_game, m_game->width / 2.0, top).moved(0, (m_cover ? 10 : 20) + index * 46);
}

void ScreenMenu::draw(Picture& picture) const {
    if (m_cover) {
        picture.add(Fill{{0, 0, 1.0 * m_game->width, 1.0 * m_game->height}, m_cover->colour});
        picture.add(lettered(sheetOf(0).text(m_cover->heading, 0, -106, 36, accentColour, 330)));
        picture.add(sheetOf(0).text(m_cover->detail, 0, -60, 19, plainColour, 330));
    }
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        const Sheet sheet = sheetOf(index);
        const bool selected = index == m_selected;
        picture.add(sheet.panel(240, 38, selected ? accentColour : 0xe01c2444, 8));
        if (selected)
            picture.add(Sprite{"host/arrow", sheet.moved(-102, 0).box(14, 14), 90, 1, inkColour});
        picture.add(sheet.text(m_entries[index].text, 0, 0, 15, selected ? inkColour : plainColour, 176));
    }
}

} // namespace sortie
