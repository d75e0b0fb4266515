#include "game/scramble/flight/timeline.h"

#include <algorithm>
#include <limits>

namespace sortie::flight {

Timeline::Timeline(std::shared_ptr<const Replay> replay, Cancel cancel)
    : m_replay(std::move(replay)), m_ticksApart(std::max(2 * ticksPerSecond, m_replay->ticks() / 1000)) {
    Keyframe now{scramble::Scramble(m_replay->setup), InputTape(m_replay->inputs)};
    for (;;) {
        if (m_centres.size() % m_ticksApart == 0)
            m_keyframes.push_back(now);
        m_centres.push_back(now.game.shipBox().centre());
        const std::optional<Input> input = now.tape.next();
        if (!input || cancel.requested())
            return;
        now.game.step(*input);
    }
}

scramble::Scramble Timeline::gameAt(int tick) const {
    Keyframe now = m_keyframes[tick / m_ticksApart];
    while (now.game.tick() < tick)
        now.game.step(*now.tape.next());
    return now.game;
}

int Timeline::tickNear(Point place) const {
    const auto distance = [place](Point centre) {
        const PointF way = exact(centre - place);
        return way.dot(way);
    };
    return static_cast<int>(std::ranges::min_element(m_centres, {}, distance) - m_centres.begin());
}

int Timeline::tickAbove(int x, int recent) const {
    // The ship moves up to this far in a tick, so anything nearer is as good as there.
    constexpr int stride = scramble::cameraSpeed + scramble::acceleration;
    std::pair best{std::numeric_limits<int>::max(), 0};
    int found = 0;
    for (int tick = 0; tick <= lastTick(); ++tick) {
        const std::pair miss{std::max(std::abs(m_centres[tick].x - x), stride / 2), std::abs(tick - recent)};
        if (miss < best) {
            best = miss;
            found = tick;
        }
    }
    return found;
}

} // namespace sortie::flight
