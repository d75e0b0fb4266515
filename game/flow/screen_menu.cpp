#include "game/flow/screen_menu.h"

#include "game/flow/host_screens.h"

namespace sortie {

void ScreenMenu::moveSelection(int by) {
    const int count = static_cast<int>(m_entries.size());
    m_selected = (m_selected + by + count) % count;
}

bool ScreenMenu::selectAt(PointF place) {
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        if (boxOf(index).holds(place)) {
            m_selected = index;
            return true;
        }
    }
    return false;
}

void ScreenMenu::choose() const {
    const std::function<void()> action = m_entries[m_selected].choose;
    action();
}

BoxF ScreenMenu::boxOf(int index) const {
    const double unit = textUnitOf(*m_game);
    const double first =
        m_cover ? m_game->height / 2.0 + 10 * unit : m_game->height * 5 / 6.0 - 23 * unit * (m_entries.size() - 1);
    return BoxF::around(m_game->width / 2.0, first + index * 46 * unit, 240 * unit, 38 * unit);
}

void ScreenMenu::draw(Picture& picture) const {
    const double unit = textUnitOf(*m_game);
    if (m_cover) {
        const BoxF whole{0, 0, 1.0 * m_game->width, 1.0 * m_game->height};
        const auto [x, y] = whole.centre();
        picture.add(Fill{whole, m_cover->colour});
        picture.add(Label{m_cover->heading, {x, y - 96 * unit}, 36 * unit, accentColour, Align::Centre, 330 * unit});
        picture.add(Label{m_cover->detail, {x, y - 50 * unit}, 19 * unit, 0xffffffff, Align::Centre, 330 * unit});
    }
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        const BoxF box = boxOf(index);
        const bool selected = index == m_selected;
        picture.add(Fill{box, selected ? accentColour : 0xe01c2444, 0, 8 * unit});
        if (selected)
            picture.add(Sprite{"host/arrow", BoxF::around(box.x + 18 * unit, box.centre().y, 14 * unit, 14 * unit), 90,
                               1, inkColour});
        picture.add(Label{m_entries[index].text, box.centre(), 15 * unit, selected ? inkColour : 0xffffffff,
                          Align::Centre, box.width - 64 * unit});
    }
}

} // namespace sortie
