#include "game/desktop/view/screen_menu.h"

#include "game/desktop/view/host_screens.h"

namespace sortie {

ScreenMenu::ScreenMenu(const GameInfo& game, Phrase heading, Phrase detail, std::vector<Entry> entries)
    : m_heading(std::move(heading)), m_detail(std::move(detail)), m_entries(std::move(entries)),
      m_centre{game.width / 2.0, game.height / 2.0}, m_unit(textUnitOf(game)) {}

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
    return BoxF::around(m_centre.x, m_centre.y + (10 + index * 46) * m_unit, 240 * m_unit, 38 * m_unit);
}

void ScreenMenu::draw(Picture& picture) const {
    const double width = 330 * m_unit;
    picture.add(
        Label{m_heading, {m_centre.x, m_centre.y - 96 * m_unit}, 36 * m_unit, accentColour, Align::Centre, width});
    picture.add(Label{m_detail, {m_centre.x, m_centre.y - 50 * m_unit}, 19 * m_unit, 0xffffffff, Align::Centre, width});
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        const BoxF box = boxOf(index);
        const bool selected = index == m_selected;
        picture.add(Fill{box, selected ? accentColour : 0xe01c2444, 0, 8 * m_unit});
        if (selected)
            picture.add(Sprite{"host/arrow",
                               BoxF::around(box.x + 18 * m_unit, box.centre().y, 14 * m_unit, 14 * m_unit), 90, 1,
                               inkColour});
        picture.add(Label{m_entries[index].text, box.centre(), 15 * m_unit, selected ? inkColour : 0xffffffff,
                          Align::Centre, box.width - 64 * m_unit});
    }
}

} // namespace sortie
