#include "game/desktop/audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace sortie {

void Mixer::start(const Samples& samples) {
    constexpr std::size_t maxVoices = 12;
    if (m_voices.size() == maxVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({&samples, 0});
}

Samples Mixer::next(int count, double volume) {
    Samples mixed(count);
    for (std::int16_t& sample : mixed) {
        int sum = 0;
        for (Voice& voice : m_voices)
            if (voice.played < voice.samples->size())
                sum += (*voice.samples)[voice.played++];
        // Loud moments are rounded off, since clipping them would crackle.
        const double level = sum * volume / 32768;
        sample = static_cast<std::int16_t>(32767 * level / std::sqrt(1 + level * level));
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.played == voice.samples->size(); });
    return mixed;
}

} // namespace sortie
