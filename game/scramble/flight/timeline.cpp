#include "game/scramble/flight/timeline.h"

#include "game/scramble/flight/shared_course.h"

#include <algorithm>
#include <limits>

namespace sortie::flight {

Timeline::Timeline(std::shared_ptr<const Replay> replay, Cancel cancel)
    : m_replay(std::move(replay)), m_ticksApart(std::max(2 * ticksPerSecond, m_replay->ticks() / 1000)) {
    Keyframe now{{sharedCourseOf(m_replay->setup.level), m_replay->setup}, InputTape(m_replay->inputs)};
    m_keyframes.reserve(m_replay->ticks() / m_ticksApart + 1);
    for (;; ++m_lastTick) {
        m_lastCentre = now.game.shipBox().centre();
        if (m_lastTick % m_ticksApart == 0)
            m_keyframes.push_back({now.game, now.tape, m_lastCentre.x, m_lastCentre.x});
        if (m_lastTick % ticksPerSecond == 0)
            m_secondMarks.push_back(m_lastCentre.x);
        Keyframe& latest = m_keyframes.back();
        latest.leastX = std::min(latest.leastX, m_lastCentre.x);
        latest.greatestX = std::max(latest.greatestX, m_lastCentre.x);
        const std::optional<Input> input = now.tape.next();
        if (!input || cancel.requested())
            return;
        now.game.step(*input);
    }
}

Point Timeline::centreAt(int tick) const {
    return tick == m_lastTick ? m_lastCentre : gameAt(tick).shipBox().centre();
}

scramble::Scramble Timeline::gameAt(int tick) const {
    Keyframe now = m_keyframes[tick / m_ticksApart];
    while (now.game.tick() < tick)
        now.game.step(*now.tape.next());
    return now.game;
}

int Timeline::bestTick(int x, auto leastMissOf, auto missOf) const {
    std::vector<std::pair<int, std::size_t>> byDistance;
    byDistance.reserve(m_keyframes.size());
    for (const Keyframe& each : m_keyframes)
        byDistance.emplace_back(std::max({each.leastX - x, x - each.greatestX, 0}), byDistance.size());
    std::ranges::sort(byDistance);
    std::pair best{missOf(m_lastTick, m_lastCentre), m_lastTick};
    for (const auto& [distance, index] : byDistance) {
        if (leastMissOf(distance) > best.first)
            break;
        Keyframe now = m_keyframes[index];
        for (const int end = std::min(now.game.tick() + m_ticksApart, m_lastTick); now.game.tick() < end;
             now.game.step(*now.tape.next()))
            best = std::min(best, {missOf(now.game.tick(), now.game.shipBox().centre()), now.game.tick()});
    }
    return best.second;
}

int Timeline::tickNear(Point place) const {
    return bestTick(
        place.x, [](double distance) { return distance * distance; },
        [place](int, Point centre) { return exact(centre - place).dot(exact(centre - place)); });
}

int Timeline::tickAbove(int x, int recent) const {
    // The ship moves up to this far in a tick, so anything nearer is as good as there.
    constexpr int stride = scramble::cameraSpeed + scramble::acceleration;
    return bestTick(
        x, [](int distance) { return std::pair(distance, 0); },
        [&](int tick, Point centre) {
            return std::pair(std::max(std::abs(centre.x - x), stride / 2), std::abs(tick - recent));
        });
}

} // namespace sortie::flight
