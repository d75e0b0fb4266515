#pragma once

#include "game/core/replay.h"

#include <array>
#include <memory>
#include <vector>

namespace sortie::flight {

/// The buttons of every tick of a flight. Copies share their past, so copying costs the same however long it is.
class Trail {
public:
    void add(Buttons buttons) { m_recent.buttons[m_recent.count++] = buttons; }
    /// Makes room for `room` more ticks.
    void settle();
    /// The whole flight.
    std::vector<Hold> inputs() const;

    static constexpr int room = 128;

private:
    struct Piece {
        std::array<Buttons, room> buttons{};
        int count = 0;
    };
    struct Link {
        Link(const Piece& last, std::shared_ptr<Link> earlier) : piece(last), before(std::move(earlier)) {}
        ~Link();
        Piece piece;
        std::shared_ptr<Link> before;
    };

    Piece m_recent;
    std::shared_ptr<Link> m_past;
};

} // namespace sortie::flight
