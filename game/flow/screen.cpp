#include "game/flow/screen.h"

#include <algorithm>
#include <cmath>

namespace sortie {

namespace {

double widthIn(const BoxF& room, const GameInfo& game) {
    return std::min(room.width, room.height * game.width / game.height);
}

} // namespace

void Screen::setButtonsWanted(bool wanted) {
    if (std::exchange(m_buttonsWanted, wanted) && !wanted)
        m_touched = false;
}

void Screen::layOut(PointF viewSize) {
    m_size = viewSize;
    m_spots.clear();
    const GameInfo* game = m_flow.state().game;
    if (game == nullptr)
        return;
    if (m_buttonsWanted || (m_touched && !game->usesPointer))
        placeButtons(*game);

    const BoxF room = roomFor(*game);
    const double width = widthIn(room, *game);
    const double height = width * game->height / game->width;
    m_scale = width / game->width;
    m_gameArea = {std::max(std::min((m_size.x - width) / 2, room.right() - width), room.x), (room.height - height) / 2,
                  width, height};
    if (m_flow.state().isLive())
        return;
    m_spots.clear();
    m_flow.setCramped(isCramped());
    if (!isCramped())
        return;

    // A wide game's menus would be too small to touch, so its sides are cut off.
    m_scale = std::min(m_size.x / m_flow.widthOfMenu(), m_size.y / game->height);
    m_gameArea = BoxF::around(m_size.x / 2, m_size.y / 2, game->width * m_scale, game->height * m_scale);
    if (const double below = m_size.y - m_gameArea.bottom(); below > 170)
        if (const FlowState state = m_flow.state(); state.scene == Scene::Title && state.pageChanges == 0)
            m_spots.push_back(
                {Command::Back, phrase("Host", "Menu"), BoxF::around(m_size.x / 2, m_size.y - below / 3, 76, 76)});
}

bool Screen::isCramped() const {
    return m_size.x < 0.6 * m_flow.state().game->width;
}

/// The game gives way to the buttons, unless that would leave it too small.
BoxF Screen::roomFor(const GameInfo& game) const {
    double left = 0;
    double right = m_size.x;
    double top = m_size.y;
    for (const Spot& spot : m_spots) {
        top = std::min(top, spot.area.y);
        if (spot.command < Command::Fire)
            left = std::max(left, spot.area.right());
        else
            right = std::min(right, spot.area.x);
    }
    const BoxF whole{0, 0, m_size.x, m_size.y};
    const auto leaves = [&](const BoxF& room, double share) {
        return widthIn(room, game) >= share * widthIn(whole, game);
    };
    if (const BoxF between{left, 0, right - left, m_size.y};
        leaves(between, game.width > 1.6 * game.height ? 0.85 : 0.55))
        return between;
    // On a phone held sideways, the steering thumb would hide the ship.
    constexpr double phoneHeight = 500;
    const BoxF clear = isUpright() ? BoxF{0, 0, m_size.x, top} : BoxF{left, 0, m_size.x - left, m_size.y};
    const bool isPhone = isUpright() || m_size.y < phoneHeight;
    // Its menus need all the room that there is.
    return isPhone && m_flow.state().isLive() && leaves(clear, 0.7) ? clear : whole;
}

/// Moves in the left corner, weapons in the right.
void Screen::placeButtons(const GameInfo& game) {
    const double size = std::round(std::clamp(std::min(m_size.x / 6.2, m_size.y / 7), 40.0, 110.0));
    const auto uses = [&](Button button) { return std::ranges::count(game.controls, button, &Control::button) > 0; };
    const double middle = m_size.y - size * (uses(Down) ? 2.15 : 1.3);
    const double cross = size * (uses(Left) ? 1.7 : 0.8);
    for (const Control& control : game.controls) {
        const Input input{control.button};
        PointF centre{cross + size * input.horizontal(), middle + size * input.vertical()};
        if (control.button == Fire || control.button == Bomb) {
            const bool inner = control.button == Fire && uses(Bomb);
            centre = {m_size.x - size * (inner ? 1.9 : 0.8), m_size.y - size * (inner ? 1.3 : 1.8)};
        }
        m_spots.push_back({commandOf(control.button), control.action, BoxF::around(centre.x, centre.y, size, size)});
    }
    const double pauseTop = isUpright() ? m_size.y - size * 3.65 : size * 0.8;
    m_spots.push_back({Command::Pause, {}, {m_size.x - size * 0.8, pauseTop, size * 0.6, size * 0.6}});
}

BoxF Screen::areaOf(Command command) const {
    const auto spot = std::ranges::find(m_spots, command, &Spot::command);
    return spot == m_spots.end() ? BoxF() : spot->area;
}

std::optional<Command> Screen::commandAt(PointF place) const {
    // Fingers miss, so the nearest button takes a press somewhat outside it.
    const auto distanceOf = [&](const Spot& spot) {
        return std::hypot(place.x - spot.area.centre().x, place.y - spot.area.centre().y) / spot.area.width;
    };
    const auto nearest = std::ranges::min_element(m_spots, {}, distanceOf);
    return nearest != m_spots.end() && distanceOf(*nearest) < 0.8 ? std::optional(nearest->command) : std::nullopt;
}

bool Screen::pressButton(Device device, int id, PointF place, bool begins) {
    const std::optional<Command> command = commandAt(place);
    if (command)
        m_flow.input().hold(device, id, buttonsOf(*command));
    if (command >= Command::Pause && begins)
        m_flow.press({command});
    return command.has_value();
}

void Screen::mouse(PointF place, bool down, bool begins) {
    if (begins || !down)
        m_mouseOnButtons = down && commandAt(place);
    if (m_mouseOnButtons && pressButton(Device::Mouse, 0, place, begins))
        return;
    const bool steers = pointerSteers() && !m_mouseOnButtons;
    m_flow.input().hold(Device::Mouse, 0, steers && down ? Fire : 0);
    if (steers)
        m_flow.input().pointAt(toGame(place));
    // Letting go of a click must not select from the menu that the click brought up.
    if (std::exchange(m_mousePlace, place) != place || begins)
        m_flow.point(toGame(place), begins);
}

void Screen::fingerDown(int id, PointF place, PointF moved, bool begins) {
    if (!std::exchange(m_touched, true))
        layOut(m_size);
    if (pressButton(Device::Finger, id, place, begins))
        return;
    m_flow.input().hold(Device::Finger, id, pointerSteers() ? Fire : 0);
    if (begins)
        m_flow.point(toGame(place), true);
    else if (pointerSteers())
        m_flow.input().dragBy({moved.x / m_scale, moved.y / m_scale});
}

void Screen::paint(const Painter& painter, double ratio) const {
    constexpr Colour marginColour = 0xff04050c;
    const GameInfo& game = *m_flow.state().game;
    const PixelGrid view({}, ratio);
    const Point corner = view.at({m_gameArea.x, m_gameArea.y});
    const PixelGrid grid(corner, m_scale * ratio);
    const Box area{corner.x, corner.y, grid.lengthOf(game.width), grid.lengthOf(game.height)};
    const Box whole{0, 0, view.lengthOf(m_size.x) + 1, view.lengthOf(m_size.y) + 1};

    Picture picture{.margin = std::max({m_gameArea.x, m_size.x - m_gameArea.right(), 0.0}) / m_scale};
    m_flow.draw(picture);
    for (const Box& margin : {Box{0, 0, whole.width, area.y}, Box{0, area.y, area.x, area.height},
                              Box{area.right(), area.y, whole.width - area.right(), area.height},
                              Box{0, area.bottom(), whole.width, whole.height - area.bottom()}}) {
        if (margin.width <= 0 || margin.height <= 0)
            continue;
        painter({Fill{exact(margin), marginColour}}, PixelGrid(), margin);
        painter(picture.surroundings, grid, margin);
    }
    Picture margins;
    drawMargins(margins);
    painter(margins.shapes, grid, whole);
    painter(picture.shapes, grid, area);
    Picture buttons;
    drawButtons(buttons);
    painter(buttons.shapes, view, whole);
}

void Screen::drawMargins(Picture& picture) const {
    if (isCramped())
        m_flow.drawAboveAndBelow(picture);
    if (!m_spots.empty())
        return;
    m_flow.drawMargins(picture, std::min(m_gameArea.x, m_size.x - m_gameArea.right()) / m_scale);
}

void Screen::drawButtons(Picture& picture) const {
    for (const Spot& spot : m_spots) {
        const Sheet sheet{spot.area.centre(), spot.area.width};
        const bool pressed = (m_flow.input().held() & buttonsOf(spot.command)) != 0;
        const bool hidesGame = m_gameArea.holds(spot.area.centre());
        picture.add(Sprite{pressed ? "host/button-down" : "host/button", spot.area, 0, hidesGame ? 0.4 : 1});
        if (spot.command == Command::Pause) {
            for (const double x : {-0.11, 0.11})
                picture.add(sheet.moved(x, 0).panel(0.12, 0.4, plainColour, 0));
        } else if (spot.command < Command::Fire) {
            const double degrees = std::array{0, 180, 270, 90}[static_cast<int>(spot.command)];
            picture.add(Sprite{"host/arrow", sheet.moved(0, -0.13).box(0.32, 0.32), degrees});
            picture.add(sheet.text(spot.caption, 0, 0.17, 0.15, plainColour, 0.78));
        } else {
            picture.add(sheet.text(spot.caption, 0, 0, 0.2, plainColour, 0.78));
        }
    }
}

} // namespace sortie
