#include "game/scramble/flight/trail.h"

namespace sortie::flight {

Trail::Link::~Link() {
    // In a loop, since the nested destructors of a long flight would overflow the stack.
    while (before.use_count() == 1)
        before = std::shared_ptr<Link>(before->before);
}

void Trail::settle() {
    m_past = std::make_shared<Link>(m_recent, std::move(m_past));
    m_recent.count = 0;
}

std::vector<Hold> Trail::inputs() const {
    Replay replay;
    std::vector<const Piece*> pieces{&m_recent};
    for (const Link* link = m_past.get(); link != nullptr; link = link->before.get())
        pieces.push_back(&link->piece);
    for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece)
        for (int tick = 0; tick < (*piece)->count; ++tick)
            replay.append({(*piece)->buttons[tick]});
    return std::move(replay.inputs);
}

} // namespace sortie::flight
