#pragma once

#include "game/core/game.h"
#include "game/flow/command.h"

#include <QRectF>

#include <optional>
#include <vector>

namespace sortie {

/// The on-screen buttons for a game's controls, in the corners of the view: moves on the left, weapons on the right.
class ScreenButtons {
public:
    ScreenButtons() = default;
    ScreenButtons(const GameInfo& game, QSizeF view);

    std::optional<Command> commandAt(QPointF point) const;
    /// Empty if there is no such button.
    QRectF areaOf(Command command) const;
    /// The strip of the view between the moves and the weapons.
    QRectF clearArea(QSizeF view) const;
    void draw(Picture& picture, Buttons held) const;

private:
    struct Spot {
        Command command;
        Phrase caption;
        QRectF area;
    };
    std::vector<Spot> m_spots;
};

} // namespace sortie
