#include "game/flow/band.h"

#include <array>

namespace sortie {
namespace {

constexpr std::size_t chunkSamples = 128;
constexpr std::size_t echoSamples = sampleRate * 3 / 10;

struct Drum {
    char letter;
    float pan;
    Samples samples;
};

const Drum& drumOf(int letter) {
    using enum Wave;
    static const std::array<Drum, 6> kit{{
        {'k', 0, synthesise({{Sine, 0, 120, 0.3, 150, 42}, {Noise, 0, 8, 0.06, 3000}})},
        {'s', 0.1F, synthesise({{Noise, 0, 120, 0.12, 7000, 4000}, {Triangle, 0, 70, 0.14, 220, 160}})},
        {'h', -0.35F, synthesise({{Noise, 0, 28, 0.05, 20000}})},
        {'o', -0.35F, synthesise({{Noise, 0, 110, 0.04, 20000}})},
        {'t', 0.3F, synthesise({{Sine, 0, 140, 0.2, 210, 110}})},
        {'c', 0.4F, synthesise({{Noise, 0, 900, 0.045, 20000, 12000}})},
    }};
    return *std::ranges::find(kit, letter, &Drum::letter);
}

} // namespace

void Band::cue(Cue cue) {
    if (cue.tune != m_cue.tune || cue.tempoPercent == 0)
        for (Voice& voice : m_voices)
            voice.release();
    if (cue.tune != m_cue.tune) {
        m_score = cue.tune != nullptr ? scoreOf(*cue.tune) : Score();
        m_step = 0;
        m_nextNote = 0;
        m_samplesToStep = 0;
    }
    m_cue = cue;
}

bool Band::isPlaying() const {
    return m_cue.tempoPercent > 0 && m_step < m_score.steps;
}

bool Band::isSilent() const {
    return !isPlaying() && m_voices.empty() && m_drums.isSilent() && m_echoLeft <= 0;
}

void Band::playStep() {
    const double stepSamples = sampleRate * 60.0 / 4 / m_cue.tune->beatsPerMinute * 100 / m_cue.tempoPercent;
    for (; m_nextNote < m_score.notes.size() && m_score.notes[m_nextNote].step == m_step; ++m_nextNote) {
        const ScoreNote& note = m_score.notes[m_nextNote];
        if (note.part == Part::Drums)
            m_drums.start(drumOf(note.pitch).samples, drumOf(note.pitch).pan);
        else
            m_voices.emplace_back(note, m_cue.tune->lead, static_cast<int>((note.steps - 0.25) * stepSamples));
    }
    m_samplesToStep += stepSamples;
    if (++m_step == m_score.steps && m_cue.tune->loops()) {
        m_step = 0;
        m_nextNote = 0;
    }
}

void Band::addTo(std::span<StereoSample> out) {
    while (!out.empty() && !isSilent()) {
        if (isPlaying() && m_samplesToStep < 1)
            playStep();
        std::size_t count = std::min(out.size(), chunkSamples);
        if (isPlaying()) {
            count = std::min(count, static_cast<std::size_t>(m_samplesToStep));
            m_samplesToStep -= static_cast<double>(count);
        }
        render(out.first(count));
        out = out.subspan(count);
    }
}

void Band::render(std::span<StereoSample> out) {
    std::array<StereoSample, chunkSamples> buffer{};
    const std::span sent = std::span(buffer).first(out.size());
    for (Voice& voice : m_voices)
        voice.addTo(voice.echoes() ? sent : out);
    m_echoLeft = m_voices.empty() ? m_echoLeft - static_cast<int>(out.size()) : 6 * static_cast<int>(echoSamples);
    std::erase_if(m_voices, [](const Voice& voice) { return voice.isDone(); });
    m_drums.addTo(out);

    // The echo goes from one side to the other.
    m_echo.resize(echoSamples);
    for (std::size_t at = 0; at < out.size(); ++at) {
        StereoSample& echo = m_echo[m_echoAt];
        out[at].left += sent[at].left + echo.left;
        out[at].right += sent[at].right + echo.right;
        echo = {0.15F * (sent[at].left + sent[at].right) + 0.3F * echo.right, 0.55F * echo.left};
        m_echoAt = m_echoAt + 1 == echoSamples ? 0 : m_echoAt + 1;
    }
}

} // namespace sortie
