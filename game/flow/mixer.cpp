#include "game/flow/mixer.h"

#include <algorithm>
#include <cmath>

namespace sortie {

const std::vector<Samples>& Mixer::prepare(const GameInfo& game) {
    std::vector<Samples>& made = m_samplesByGame[game.id];
    while (made.size() < game.sounds.size())
        made.push_back(synthesise(game.sounds[made.size()].notes));
    return made;
}

void Mixer::start(const GameInfo& game, Sounds sounds) {
    constexpr std::size_t maxVoices = 12;
    for (std::size_t index = 0; index < game.sounds.size(); ++index)
        if ((sounds & game.sounds[index].bit) != 0)
            m_voices.push_back({&prepare(game)[index], 0});
    if (m_voices.size() > maxVoices)
        m_voices.erase(m_voices.begin(), m_voices.end() - maxVoices);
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
