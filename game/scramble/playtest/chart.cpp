#include "game/scramble/playtest/chart.h"

#include <algorithm>

namespace sortie::playtest {

using namespace scramble;

Chart::Chart(const Course& course, Cell start)
    : m_terrain(course.terrain), m_rules(course.rules), m_startX(shipStart(start).x),
      m_lanes(m_rules.maxOffset / laneWidth + 1), m_beats(std::min(m_rules.range() / laneWidth, 56)),
      m_fear(m_beats + m_lanes), m_onward(static_cast<std::size_t>(m_beats) * m_lanes) {
    // A ship that can keep its offset keeps some in hand, to fall back on.
    const int favourite = m_rules.thrustOf({}) == 0 ? m_lanes / 3 : 0;
    for (int lane = 0; lane < m_lanes; ++lane)
        m_laneCosts.push_back(lane < favourite ? (favourite - lane) / 2 : (lane - favourite) / 6);
}

void Chart::look(int tick) {
    // The further one sees, the less news a few more pixels are.
    const int beatsApart = m_rules.range() / 120;
    if (tick % (beatsApart * beatTicks) != 0)
        return;
    const int beat = tick / beatTicks;
    m_seen.erase(m_seen.begin(), m_seen.begin() + std::min<std::ptrdiff_t>(beat - m_firstBeat, std::ssize(m_seen)));
    m_firstBeat = beat;
    const int camera = cameraAt(tick);
    m_edge = camera + m_rules.range();
    for (int x = camera + static_cast<int>(m_seen.size()) * laneWidth; x + m_rules.hull.right() <= m_edge;
         x += laneWidth)
        m_seen.push_back(fearAboveAndBelow(x));
    m_approaches.erase(m_approaches.begin(), m_approaches.lower_bound({camera - cellWidth, 0}));
    chartFear();
    chartWaysOn();
}

Chart::Costs Chart::fearAboveAndBelow(int x) const {
    std::array<int, rungs> toRock{};
    int run = rungs;
    for (int rung = 0; rung < rungs; ++rung)
        toRock[rung] = run = m_terrain.hits(m_rules.shipBox({x, rung * climbSpeed})) ? 0 : run + 1;
    Costs fear{};
    run = rungs;
    for (int rung = rungs - 1; rung >= 0; --rung) {
        run = std::min(run + 1, toRock[rung]);
        // The field's edges do no harm, but leave only one way to dodge.
        const int cornered = std::max(8 - std::min(rung, rungs - 1 - rung), 0) / 2;
        fear[rung] = static_cast<std::int16_t>(fearOf((run - 1) * climbSpeed) + cornered);
    }
    return fear;
}

void Chart::chartFear() {
    // The rock is expected to go on as it was last seen.
    for (std::size_t index = 0; index < m_fear.size(); ++index)
        m_fear[index] = m_seen[std::min(index, m_seen.size() - 1)];
    const auto spread = [](const Costs from, Costs& to) {
        for (int rung = 0; rung < rungs; ++rung)
            to[rung] = std::max(to[rung], static_cast<std::int16_t>(from[rung] * 5 / 16));
    };
    for (std::size_t index = 1; index < m_fear.size(); ++index)
        spread(m_fear[index - 1], m_fear[index]);
    for (std::size_t index = m_fear.size() - 1; index > 0; --index)
        spread(m_fear[index], m_fear[index - 1]);
}

/// For each height, the least cost from the next beat on. A rung climbed costs 1.
Chart::Costs Chart::afterBestClimb(const Costs& fear, const Costs& onward, int laneCost) {
    constexpr std::int16_t hopeless = 30'000;
    std::array<std::int16_t, rungs + 2 * beatTicks> there{};
    there.fill(hopeless);
    for (int rung = 0; rung < rungs; ++rung)
        there[rung + beatTicks] = std::min(static_cast<std::int16_t>(fear[rung] + onward[rung] + laneCost), hopeless);
    Costs best{};
    for (int rung = 0; rung < rungs; ++rung) {
        const auto by = [&](int climb) {
            return static_cast<std::int16_t>(
                std::min(there[rung + beatTicks - climb], there[rung + beatTicks + climb]) + climb);
        };
        best[rung] = std::min(std::min(std::min(by(0), by(1)), std::min(by(2), by(3))), by(4));
    }
    return best;
}

void Chart::chartWaysOn() {
    const auto lanesBy = [&](Buttons buttons) { return m_rules.thrustOf({buttons}) * beatTicks / laneWidth; };
    std::vector<Costs> arriving(m_lanes);
    for (int beat = m_beats - 2; beat >= 0; --beat) {
        for (int lane = 0; lane < m_lanes; ++lane)
            arriving[lane] =
                afterBestClimb(m_fear[beat + 1 + lane], m_onward[(beat + 1) * m_lanes + lane], m_laneCosts[lane]);
        for (int lane = 0; lane < m_lanes; ++lane) {
            const auto with = [&](Buttons buttons) -> const Costs& {
                return arriving[std::clamp(lane + lanesBy(buttons), 0, m_lanes - 1)];
            };
            const Costs& slower = with(Left);
            const Costs& idle = with(0);
            const Costs& faster = with(Right);
            Costs best{};
            for (int rung = 0; rung < rungs; ++rung)
                best[rung] = std::min(std::min(slower[rung], idle[rung]), faster[rung]);
            m_onward[beat * m_lanes + lane] = best;
        }
    }
}

const Approach& Chart::approachTo(const Box& target) {
    const auto [entry, fresh] = m_approaches.try_emplace({target.x, target.y});
    Approach& approach = entry->second;
    if (!fresh)
        return approach;
    // Only rock above the target and left of it is looked at, which is on the screen if the target is.
    constexpr int stride = 8;
    constexpr int furthestShot = 280;
    Box shot{target.x - projectileSize, target.y, projectileSize, projectileSize};
    while (shot.x > target.x - furthestShot && !m_terrain.hits(shot))
        shot.x -= stride;
    approach.shotsFrom = shot.x + stride;
    for (const int aside : {0, -8, 8, 14}) {
        const int at = target.centre().x + aside;
        int height = 0;
        while (height < target.y && !m_terrain.hits(Box::around(at - height / 2, target.y - height - projectileSize / 2,
                                                                projectileSize, projectileSize)))
            height += stride;
        if (aside == 0 || height > approach.bombHeight + cellHeight)
            approach = {approach.shotsFrom, at, height};
    }
    return approach;
}

} // namespace sortie::playtest
