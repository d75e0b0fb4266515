#include "game/flow/mixer.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sortie {

const std::vector<Samples>& Mixer::prepare(const GameInfo& game) {
    std::vector<Samples>& made = m_samplesByGame[game.id];
    while (made.size() < game.sounds.size())
        made.push_back(synthesise(game.sounds[made.size()].notes));
    return made;
}

void Mixer::start(const GameInfo& game, Sounds sounds, const Pans& pans) {
    for (std::size_t index = 0; index < game.sounds.size(); ++index)
        if (const Sounds bit = game.sounds[index].bit; (sounds & bit) != 0)
            m_effects.start(prepare(game)[index], pans[std::countr_zero(bit)]);
}

Samples Mixer::next(int count, Volumes volumes) {
    std::vector<StereoSample> sum(count);
    m_band.addTo(sum);
    const auto music = static_cast<float>(volumes.music);
    for (StereoSample& sample : sum)
        sample = {sample.left * music, sample.right * music};
    m_effects.addTo(sum);

    Samples mixed;
    mixed.reserve(2 * sum.size());
    for (const StereoSample& sample : sum) {
        for (const double side : {sample.left, sample.right}) {
            // Loud moments are rounded off, since clipping them would crackle.
            const double level = side * volumes.all;
            mixed.push_back(static_cast<std::int16_t>(32767 * level / std::sqrt(1 + level * level)));
        }
    }
    return mixed;
}

} // namespace sortie
