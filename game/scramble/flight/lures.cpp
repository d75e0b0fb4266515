#include "game/scramble/flight/lures.h"

#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/gunner.h"

namespace sortie::flight {

void Lures::noteMisses(const scramble::Scramble& game) {
    for (const scramble::Actor& actor : game.actors()) {
        const int lastCamera = lastCameraToHit(actor.box);
        if (!isNeeded(actor) || lastCamera > game.camera())
            continue;
        const auto [first, last] = m_misses.equal_range(lastCamera);
        if (std::none_of(first, last, [&](const auto& entry) { return entry.second.target.home == actor.home; }))
            m_misses.insert({lastCamera, {actor}});
    }
    // Only a level that is paved with targets has so many, and there the furthest back are of no use.
    constexpr std::size_t mostMisses = 20'000;
    for (; m_misses.size() > mostMisses; m_misses.erase(m_misses.begin()))
        if (m_guideLeadsTo == &m_misses.begin()->second)
            m_guideLeadsTo = nullptr;
}

void Lures::choose(Random& random) {
    for (auto& [lastCamera, miss] : m_misses)
        miss.chosen = random.percent(miss.chosen ? 80 : 100);
    m_guideLeadsTo = nullptr;
}

std::optional<Lure> Lures::ahead(const std::shared_ptr<const Guide>& onward, GuideReader& reader, int camera, int ticks,
                                 Cancel cancel) {
    const auto end = m_misses.end();
    const auto next =
        std::find_if(m_misses.upper_bound(camera), end, [](const auto& entry) { return entry.second.chosen; });
    if (next == end)
        return std::nullopt;
    const Miss& miss = next->second;
    if (m_guideLeadsTo != &miss) {
        m_guide = std::make_shared<const Guide>(onward, miss.target.box, camera, cancel);
        m_guideLeadsTo = &miss;
    }
    return Lure{miss.target, reader.after(m_guide, camera, ticks)};
}

} // namespace sortie::flight
