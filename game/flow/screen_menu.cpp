#include "game/flow/screen_menu.h"

namespace sortie {

void ScreenMenu::moveSelection(int by) {
    const int count = static_cast<int>(m_entries.size());
    m_selected = (m_selected + by + count) % count;
}

bool ScreenMenu::selectAt(PointF place) {
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        if (sheetOf(index).box(260, 46).holds(place)) {
            m_selected = index;
            return true;
        }
    }
    return false;
}

Sheet ScreenMenu::sheetOf(int index) const {
    const double top = m_cover ? m_game->height / 2.0 : m_game->height * 2 / 3.0;
    const bool crowded = !m_cover && m_entries.size() > 3;
    return Sheet::on(*m_game, m_game->width / 2.0, top)
        .moved(0, m_cover   ? 10 + index * 46
                  : crowded ? 14 + index * 42
                            : 20 + index * 46);
}

void ScreenMenu::draw(Picture& picture, bool withEntries) const {
    if (m_cover) {
        picture.add(Fill{{0, 0, 1.0 * m_game->width, 1.0 * m_game->height}, m_cover->colour});
        const double lift = m_cover->reach ? 52 : 0;
        if (const std::optional<Reach>& reach = m_cover->reach) {
            const Sheet bar = sheetOf(0).moved(0, -74);
            const double flown = 2.4 * reach->percent;
            picture.add(bar.panel(240, 8, 0xff39436a, 4));
            picture.add(bar.moved(flown / 2 - 120, 0).panel(flown, 8, accentColour, 4));
            picture.add(bar.text(phrase("Host", "Stage %1, %2% of the way").arg(reach->stage).arg(reach->percent), 0,
                                 20, 14, plainColour, 330));
        }
        picture.add(lettered(sheetOf(0).text(m_cover->heading, 0, -106 - lift, 36, accentColour, 330)));
        picture.add(sheetOf(0).text(m_cover->detail, 0, -60 - lift, 19, plainColour, 330));
    }
    for (int index = 0; withEntries && index < std::ssize(m_entries); ++index) {
        const Sheet sheet = sheetOf(index);
        const bool selected = index == m_selected;
        picture.add(sheet.panel(240, 38, selected ? accentColour : 0xe01c2444, 8));
        if (selected)
            picture.add(Sprite{"host/arrow", sheet.moved(-102, 0).box(14, 14), 90, 1, inkColour});
        picture.add(sheet.text(m_entries[index].text, 0, 0, 15, selected ? inkColour : plainColour, 176));
    }
}

} // namespace sortie
