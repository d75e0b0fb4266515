#pragma once

#include "game/flow/score.h"

#include <span>

namespace sortie {

struct StereoSample {
    float left = 0;
    float right = 0;

    /// `pan` runs from -1, left, to 1. In the middle both sides get the whole level.
    void add(float level, float pan) {
        left += level * (pan > 0 ? 1 - pan : 1);
        right += level * (pan < 0 ? 1 + pan : 1);
    }
};

struct Patch;

/// One note of the music, made as it is played, so that a tune starts at once and can change its tempo.
class Voice {
public:
    /// The note is not a drum's. `samples` is how long it is held.
    Voice(const ScoreNote& note, Timbre lead, int samples);

    void addTo(std::span<StereoSample> out);
    /// Lets the note die away from here.
    void release() { m_held = 0; }
    bool isDone() const { return m_held <= 0 && m_level < 0.002F; }
    bool echoes() const;

private:
    const Patch* m_patch;
    float m_stride; ///< Cycles for each sample.
    float m_pan;
    int m_held;
    int m_age = 0;
    float m_phase = 0;
    float m_otherPhase = 0.3F;
    float m_level = 0;
    float m_onset = 1; ///< Falls to 0 after the note is struck.
    float m_filtered = 0;
    float m_twiceFiltered = 0;
};

} // namespace sortie
