#pragma once

#include "game/flow/sampler.h"

namespace sortie {

/// Plays the music. Notes always die away by themselves, so neither a loop nor a change of tune can click.
class Band {
public:
    void cue(Cue cue);
    bool isSilent() const;
    void addTo(std::span<StereoSample> out);

private:
    bool isPlaying() const;
    void playStep();
    void render(std::span<StereoSample> out);

    Cue m_cue;
    Score m_score;
    int m_step = 0;
    std::size_t m_nextNote = 0;
    double m_samplesToStep = 0;
    std::vector<Voice> m_voices;
    Sampler m_drums;
    std::vector<StereoSample> m_echo;
    std::size_t m_echoAt = 0;
    int m_echoLeft = 0; ///< Samples until the last echo has died away.
};

} // namespace sortie
