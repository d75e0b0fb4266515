#pragma once

#include "game/flow/synthesiser.h"
#include "game/flow/voice.h"

#include <algorithm>

namespace sortie {

/// Plays ready-made sounds side by side. A new one is in the very next samples, so none can queue behind another.
class Sampler {
public:
    /// The samples must outlive their playing.
    void start(const Samples& samples, float pan) {
        constexpr std::ptrdiff_t mostAtOnce = 14;
        m_playing.push_back({&samples, pan});
        // What has least left to say makes way.
        if (std::ranges::count(m_playing, false, &Playing::fades) > mostAtOnce)
            std::ranges::min_element(m_playing, {}, [](const Playing& each) {
                return each.fades ? SIZE_MAX : each.samples->size() - each.played;
            })->fades = true;
    }
    /// Ends every sound within a few milliseconds, without a click.
    void fadeOut() {
        for (Playing& each : m_playing)
            each.fades = true;
    }
    bool isSilent() const { return m_playing.empty(); }

    void addTo(std::span<StereoSample> out) {
        for (Playing& each : m_playing) {
            for (std::size_t at = 0; at < out.size() && each.played < each.samples->size() && each.gain > 0; ++at) {
                out[at].add((*each.samples)[each.played++] / 32768.0F * each.gain, each.pan);
                each.gain -= each.fades ? 1.0F / 256 : 0;
            }
        }
        std::erase_if(m_playing,
                      [](const Playing& each) { return each.played == each.samples->size() || each.gain <= 0; });
    }

private:
    struct Playing {
        const Samples* samples;
        float pan;
        std::size_t played = 0;
        float gain = 1;
        bool fades = false;
    };

    std::vector<Playing> m_playing;
};

} // namespace sortie
