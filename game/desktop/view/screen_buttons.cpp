#include "game/desktop/view/screen_buttons.h"

#include <QLineF>

#include <algorithm>

namespace sortie {

ScreenButtons::ScreenButtons(const GameInfo& game, QSizeF view) {
    const double size = std::round(std::clamp(std::min(view.width() / 6.2, view.height() / 7), 40.0, 110.0));
    const auto uses = [&](Button button) { return std::ranges::count(game.controls, button, &Control::button) > 0; };
    const double middle = view.height() - size * (uses(Down) ? 2.15 : 1.3);
    const double cross = size * (uses(Left) ? 1.7 : 0.8);
    for (const Control& control : game.controls) {
        const Input input{control.button};
        QPointF centre(cross + size * input.horizontal(), middle + size * input.vertical());
        if (control.button == Fire || control.button == Bomb) {
            const bool inner = control.button == Fire && uses(Bomb);
            centre = {view.width() - size * (inner ? 1.9 : 0.8), view.height() - size * (inner ? 1.3 : 1.8)};
        }
        m_spots.push_back(
            {commandOf(control.button), control.action, QRectF(centre - QPointF(size, size) / 2, QSizeF(size, size))});
    }
    m_spots.push_back(
        {Command::Pause, verbatim(""), QRectF(view.width() - size * 0.8, size * 0.8, size * 0.6, size * 0.6)});
}

std::optional<Command> ScreenButtons::commandAt(QPointF point) const {
    // Fingers miss, so the nearest button takes a press somewhat outside it.
    std::optional<Command> nearest;
    double least = 0.8;
    for (const Spot& spot : m_spots) {
        if (const double distance = QLineF(point, spot.area.center()).length() / spot.area.width(); distance < least) {
            least = distance;
            nearest = spot.command;
        }
    }
    return nearest;
}

QRectF ScreenButtons::areaOf(Command command) const {
    const auto spot = std::ranges::find(m_spots, command, &Spot::command);
    return spot == m_spots.end() ? QRectF() : spot->area;
}

QRectF ScreenButtons::clearArea(QSizeF view) const {
    QRectF clear({0, 0}, view);
    for (const Spot& spot : m_spots) {
        if (spot.command < Command::Fire)
            clear.setLeft(std::max(clear.left(), spot.area.right()));
        else
            clear.setRight(std::min(clear.right(), spot.area.left()));
    }
    return clear;
}

void ScreenButtons::draw(Picture& picture, Buttons held) const {
    for (const Spot& spot : m_spots) {
        const double size = spot.area.width();
        const PointF centre{spot.area.center().x(), spot.area.center().y()};
        const bool pressed = (held & buttonsOf(spot.command)) != 0;
        picture.add(Sprite{pressed ? "host/button-down" : "host/button", BoxF::around(centre.x, centre.y, size, size)});
        if (spot.command == Command::Pause) {
            for (const int side : {-1, 1})
                picture.add(
                    Fill{BoxF::around(centre.x + side * size * 0.11, centre.y, size * 0.12, size * 0.4), 0xffffffff});
            continue;
        }
        static constexpr std::array<double, 4> arrowDegrees{0, 180, 270, 90};
        const bool moves = spot.command < Command::Fire;
        if (moves)
            picture.add(Sprite{"host/arrow", BoxF::around(centre.x, centre.y - size * 0.13, size * 0.32, size * 0.32),
                               arrowDegrees[static_cast<int>(spot.command)]});
        picture.add(Label{spot.caption,
                          {centre.x, centre.y + (moves ? size * 0.17 : 0)},
                          size * (moves ? 0.15 : 0.2),
                          0xffffffff,
                          Align::Centre,
                          size * 0.78});
    }
}

} // namespace sortie
