#include "game/flow/voice.h"

#include "game/flow/synthesiser.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sortie {

/// Two saws through a low-pass filter. Taken one from the other they are a pulse; out of tune they are a choir.
struct Patch {
    float volume;
    float otherRatio; ///< Of the second saw's pitch.
    float otherLevel;
    float attackMs;
    float onsetMs;
    float sustain;
    float releaseMs;
    float brightness; ///< The filter's corner, in harmonics,
    float bite;       ///< and how many more it lets through as the note is struck.
    float vibrato;
    bool echoes;
};

namespace {

// clang-format off
constexpr std::array<Patch, 5> leadPatches{{
    {0.085F, 1,      -1,    3,  160, 0.7F,  35,  5,    6, 0.005F, true}, // pulse
    {0.100F, 1.006F, 0.8F,  10, 220, 0.8F,  50,  4.5F, 4, 0.004F, true}, // brass
    {0.200F, 4,      0.45F, 1,  420, 0.15F, 240, 1.6F, 5, 0,      true}, // bell
    {0.210F, 1.003F, 0.25F, 25, 200, 0.85F, 60,  1.7F, 1, 0.007F, true}, // flute
    {0.170F, 1,      -0.8F, 1,  110, 0.2F,  50,  2,    9, 0,      true}, // pluck
}};
constexpr Patch bassPatch    {0.190F, 1.002F, 0.5F, 2,   90,  0.7F,  18,  4, 14, 0, false};
constexpr Patch arpeggioPatch{0.050F, 1,      -1,   1,   70,  0.25F, 30,  3, 9,  0, true};
constexpr Patch padPatch     {0.018F, 1.008F, 1,    140, 900, 0.8F,  120, 3, 1,  0, false};
// clang-format on

const Patch& patchOf(Part part, Timbre lead) {
    if (part == Part::Lead)
        return leadPatches[static_cast<int>(lead)];
    return part == Part::Bass ? bassPatch : part == Part::Arpeggio ? arpeggioPatch : padPatch;
}

/// Moves a saw on by one sample. Its jump is rounded over two samples, or high notes would ring out of tune.
float nextOfSaw(float& phase, float stride) {
    phase += stride;
    if (phase >= stride && phase <= 1 - stride)
        return 2 * phase - 1;
    phase -= phase >= 1 ? 1.0F : 0.0F;
    const float saw = 2 * phase - 1;
    const float fromJump = 1 - std::min(phase, 1 - phase) / stride;
    return saw + (phase < stride ? 1.0F : -1.0F) * fromJump * fromJump;
}

/// In this form the next sample waits for only two operations.
void approach(float& value, float goal, float share) {
    value = value * (1 - share) + goal * share;
}

float shareOfSample(float ms) {
    return 1000 / (ms * sampleRate);
}

} // namespace

Voice::Voice(const ScoreNote& note, Timbre lead, int samples)
    : m_patch(&patchOf(note.part, lead)), m_stride(440 * std::exp2((note.pitch - 69) / 12.0F) / sampleRate),
      m_pan(note.part == Part::Arpeggio ? (note.step % 4 < 2 ? -0.5F : 0.5F)
            : note.part == Part::Pad    ? (note.pitch % 3 - 1) * 0.6F
                                        : 0),
      m_held(samples) {}

bool Voice::echoes() const {
    return m_patch->echoes;
}

void Voice::addTo(std::span<StereoSample> out) {
    const Patch patch = *m_patch;
    // These change slowly, so once for each call is enough.
    const float seconds = static_cast<float>(m_age) / sampleRate;
    const float stride =
        m_stride * (1 + patch.vibrato * std::clamp(4 * seconds - 0.6F, 0.0F, 1.0F) * std::sin(35 * seconds));
    const float corner = 1 - std::exp(-6.2832F * stride * (patch.brightness + patch.bite * m_onset));
    const float attack = shareOfSample(patch.attackMs);
    const float release = shareOfSample(patch.releaseMs);
    const float fall = 1 - shareOfSample(patch.onsetMs);
    StereoSample gain;
    gain.add(patch.volume, m_pan);
    // On a copy, which the compiler can keep in registers: `out` might be any float.
    Voice now = *this;
    for (StereoSample& sample : out) {
        now.m_onset *= fall;
        const bool held = --now.m_held > 0;
        approach(now.m_level, held ? patch.sustain + (1 - patch.sustain) * now.m_onset : 0, held ? attack : release);
        const float raw =
            nextOfSaw(now.m_phase, stride) + patch.otherLevel * nextOfSaw(now.m_otherPhase, stride * patch.otherRatio);
        approach(now.m_filtered, raw, corner);
        approach(now.m_twiceFiltered, now.m_filtered, corner);
        const float level = now.m_twiceFiltered * now.m_level;
        sample = {sample.left + level * gain.left, sample.right + level * gain.right};
    }
    *this = now;
    m_age += static_cast<int>(out.size());
}

} // namespace sortie
