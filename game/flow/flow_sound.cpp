#include "game/flow/flow.h"

#include <algorithm>
#include <bit>

namespace sortie {

Cue Flow::music() const {
    if (in<std::monostate>())
        return {};
    if (in<Over>() && !m_session->game().status().won && !(m_set && m_set->justPassed))
        return {&gameOverJingle()};
    if (!in<Over>() && !state().canPause())
        return {m_game->theme};
    Cue cue = m_session->game().music();
    cue.tempoPercent = state().paused ? 0 : cue.tempoPercent;
    return cue;
}

Pans Flow::pansOf(Sounds sounds) const {
    // A narrow picture is narrow to the ear too, and nothing is ever in one ear alone.
    constexpr double widest = 0.7;
    constexpr double reach = 700;
    Pans pans{};
    for (; sounds != 0; sounds &= sounds - 1)
        if (const std::optional<double> x = m_session->game().soundPlace(sounds & (0 - sounds)))
            pans[std::countr_zero(sounds)] =
                static_cast<float>(std::clamp((*x - m_game->width / 2.0) / reach, -widest, widest));
    return pans;
}

} // namespace sortie
