#include "game/flow/page.h"

#include "game/flow/host_screens.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sortie {
namespace {

constexpr Colour rowColour = 0xe01c2444;
constexpr Colour greyedColour = 0xff66739a;
constexpr double pageTop = 84;
constexpr double hintHeight = 44;
constexpr int lettersAcross = 10;

/// In the host's units, from the middle of the picture's top edge.
Sheet pageSheet(const GameInfo& game) {
    return Sheet::on(game, game.width / 2.0, 0);
}

Page::Action adjusting(const Page::Item& item, int by) {
    return [adjust = item.adjust, by] { adjust(by); };
}

} // namespace

PageView::PageView(const GameInfo& game, Page page)
    : m_game(&game), m_page(std::move(page)), m_selected(m_page.firstSelected) {}

void PageView::replace(Page page) {
    const bool same = std::string_view(page.heading.source) == m_page.heading.source;
    m_page = std::move(page);
    m_selected = std::min(same ? m_selected : m_page.firstSelected, static_cast<int>(m_page.items.size()) - 1);
}

BoxF PageView::boxOf(int index) const {
    const Sheet sheet = pageSheet(*m_game);
    const int count = static_cast<int>(m_page.items.size());
    const double room = m_game->height / sheet.unit - pageTop - hintHeight;
    const double across = m_game->width / sheet.unit - 20;
    const double width = std::min(across, widestRow);
    if (m_page.layout == Page::Layout::Map && index < count - 1) {
        // The way winds from left to right and back.
        const int columns = across > 600 ? 4 : 2;
        const int rows = (count - 2) / columns + 1;
        const int row = index / columns;
        const int column = row % 2 == 0 ? index % columns : columns - 1 - index % columns;
        const PointF pitch{std::min(across / columns, 210.0), (room - 44) / rows};
        const double swing = columns > 2 ? 18 * (index % 2 * 2 - 1) : 0;
        return sheet.moved((column - (columns - 1) / 2.0) * pitch.x, pageTop + (row + 0.5) * pitch.y + swing)
            .box(pitch.x - 10, 96);
    }
    if (m_page.layout == Page::Layout::Map)
        return sheet.moved(0, pageTop + room - 19).box(200, 34);
    if (m_page.layout == Page::Layout::Letters) {
        // Single characters come first, and then the commands, a row each.
        const int letters = static_cast<int>(
            std::ranges::count(m_page.items, nullptr, [](const Page::Item& item) { return item.text.context; }));
        const double pitch = width / lettersAcross;
        const int row = index < letters ? index / lettersAcross : (letters - 1) / lettersAcross + 1 + index - letters;
        const Sheet line = sheet.moved(0, pageTop + 96 + row * 40);
        return index < letters
                   ? line.moved((index % lettersAcross - (lettersAcross - 1) / 2.0) * pitch, 0).box(pitch - 4, 36)
                   : line.box(width - 4, 36);
    }
    const double pitch = std::min(room / count, 44.0);
    return sheet.moved(0, pageTop + (index + 0.5) * pitch).box(width, pitch - 5);
}

/// To the nearest item that lies that way, or in a list round from one end to the other.
void PageView::moveToward(Point way) {
    const int count = static_cast<int>(m_page.items.size());
    if (m_page.layout == Page::Layout::List) {
        m_selected = (m_selected + way.y + count) % count;
        return;
    }
    const PointF from = boxOf(m_selected).centre();
    double nearest = std::numeric_limits<double>::max();
    for (int index = 0; index < count; ++index) {
        const PointF to = boxOf(index).centre() - from;
        const double along = to.dot(exact(way));
        const double aside = std::abs(to.x * way.y - to.y * way.x);
        if (along > boxOf(index).height / 2 && along + 2 * aside < nearest) {
            nearest = along + 2 * aside;
            m_selected = index;
        }
    }
}

Page::Action PageView::press(Command command) {
    const Page::Item& item = m_page.items[m_selected];
    const Input input{buttonsOf(command)};
    if (command == Command::Back || command == Command::Bomb)
        return m_page.items.back().choose;
    if (command == Command::Start || command == Command::Fire)
        return item.adjust ? adjusting(item, 1) : item.choose;
    if (input.horizontal() != 0 && item.adjust)
        return adjusting(item, input.horizontal());
    if (command != Command::Pause)
        moveToward({input.horizontal(), input.vertical()});
    return {};
}

Page::Action PageView::press(std::optional<Command> command, const std::string& text) {
    const bool erases = text == "\b";
    const bool types = !text.empty() && static_cast<unsigned char>(text[0]) >= ' ' && text != "\x7f";
    if (m_page.type && (erases || (types && !(m_picking && command == Command::Fire)))) {
        m_picking = m_picking && erases;
        return [type = m_page.type, typed = erases ? "" : text] { type(typed); };
    }
    m_picking = m_picking || (command && command < Command::Fire);
    return command ? press(*command) : nullptr;
}

Page::Action PageView::point(PointF place, bool pressed) {
    for (int index = 0; index < std::ssize(m_page.items); ++index) {
        const BoxF box = boxOf(index);
        if (!box.holds(place))
            continue;
        m_selected = index;
        const double share = (place.x - box.x) / box.width;
        return pressed
                   ? press(m_page.items[index].adjust && share > 0.5 && share < 0.76 ? Command::Left : Command::Fire)
                   : nullptr;
    }
    return {};
}

void PageView::drawRow(Picture& picture, int index) const {
    const Page::Item& item = m_page.items[index];
    const BoxF box = boxOf(index);
    const Sheet sheet{box.centre(), pageSheet(*m_game).unit};
    const double width = box.width / sheet.unit;
    const bool selected = index == m_selected;
    const Colour ink = selected ? inkColour : item.choose || item.adjust ? plainColour : greyedColour;
    picture.add(Fill{box, selected ? accentColour : rowColour, 0, 7 * sheet.unit});
    if (item.value.source[0] == '\0')
        return picture.add(sheet.text(item.text, 0, 0, 15, ink, width - 10));
    picture.add(
        sheet.text(item.text, 14 - width / 2, 0, 15, ink, width * (item.adjust ? 0.5 : 0.64) - 14, Align::Left));
    if (!item.adjust)
        return picture.add(sheet.text(item.value, width / 2 - 14, 0, 14, ink, width * 0.34 - 14, Align::Right));
    picture.add(sheet.text(item.value, width * 0.26, 0, 14, ink, width * 0.29));
    for (const int side : {-1, 1})
        picture.add(
            Sprite{"host/arrow", sheet.moved(width * (0.26 + 0.19 * side), 0).box(13, 13), 90.0 * side, 1, ink});
}

void PageView::drawPlace(Picture& picture, int index) const {
    const Page::Item& item = m_page.items[index];
    const BoxF box = boxOf(index);
    const Sheet sheet = Sheet{box.centre(), pageSheet(*m_game).unit}.moved(0, -20);
    if (index + 2 < std::ssize(m_page.items)) {
        const PointF way = boxOf(index + 1).centre() - box.centre();
        const bool open = m_page.items[index + 1].choose != nullptr;
        // Where it leads down, it bends round the name.
        const double bend =
            std::abs(way.x) < 1 ? std::copysign(0.5 * box.width, box.centre().x - m_game->width / 2.0) : 0;
        for (int dot = 3; dot <= 13; dot += 2)
            picture.add(Disc{sheet.origin + way * (dot / 16.0) + PointF{bend * dot * (16 - dot) / 64, 0},
                             2.2 * sheet.unit, open ? accentColour : greyedColour});
    }
    const Colour ink = item.choose ? plainColour : 0xff93a0c8;
    picture.add(sheet.moved(0, 43 + (item.badge.empty() ? 0 : 8))
                    .panel(box.width / sheet.unit - 44, item.badge.empty() ? 24 : 42, rowColour, 7));
    picture.add(Disc{sheet.origin, 24 * sheet.unit, mixed(item.colour, inkColour, item.choose ? 0 : 0.72)});
    if (index == m_selected)
        picture.add(Disc{sheet.origin, 29 * sheet.unit, accentColour, 3.5 * sheet.unit});
    picture.add(lettered(sheet.text(verbatim(std::to_string(index + 1)), 0, 0, 26, ink)));
    if (!item.badge.empty())
        picture.add(Sprite{item.badge, sheet.moved(29, 7).box(27, 34)});
    picture.add(
        sheet.text(item.text, 0, 42, 14, index == m_selected ? accentColour : ink, box.width / sheet.unit - 54));
    picture.add(lettered(sheet.text(item.value, 0, 60, 13, ink)));
}

void PageView::draw(Picture& picture) const {
    const Sheet sheet = pageSheet(*m_game);
    const double across = m_game->width / sheet.unit - 20;
    const BoxF whole{0, 0, 1.0 * m_game->width, 1.0 * m_game->height};
    const Page::Scenery& own = m_page.items[m_selected].scenery;
    picture.add(Origin{});
    picture.add(Fill{whole, 0xff060814, 0xff141c44});
    if (const Page::Scenery& scenery = own ? own : m_page.scenery) {
        scenery(picture);
        picture.add(Origin{});
        picture.add(Fill{whole, 0x70060814, 0xc8060814});
    }
    picture.add(lettered(sheet.text(m_page.heading, 0, 46, 30, accentColour, across)));
    if (m_page.layout == Page::Layout::Letters) {
        picture.add(sheet.moved(0, pageTop + 30).panel(std::min(across, 436.0), 48, inkColour, 7));
        picture.add(
            sheet.text(verbatim(m_page.text + "_"), 0, pageTop + 30, 24, plainColour, std::min(across, 436.0) - 20));
    }
    for (int index = 0; index < std::ssize(m_page.items); ++index) {
        if (m_page.layout == Page::Layout::Map && index + 1 < std::ssize(m_page.items))
            drawPlace(picture, index);
        else
            drawRow(picture, index);
    }
    picture.add(sheet.text(m_page.items[m_selected].hint, 0, m_game->height / sheet.unit - hintHeight / 2, 13,
                           0xffb8c6e8, across));
}

} // namespace sortie
