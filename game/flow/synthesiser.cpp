#include "game/flow/synthesiser.h"

#include "game/core/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sortie {
namespace {

double levelOf(Wave wave, double cycles) {
    const double saw = 2 * (cycles - std::floor(cycles)) - 1;
    switch (wave) {
    case Wave::Square:
        return saw < 0 ? -1 : 1;
    case Wave::Triangle:
        return 2 * std::abs(saw) - 1;
    case Wave::Saw:
        return saw;
    case Wave::Noise:
        return 2 * Random(static_cast<std::uint64_t>(2 * cycles)).fraction() - 1;
    default:
        return std::sin(2 * std::numbers::pi * cycles);
    }
}

void addNote(std::vector<double>& sum, const Note& note) {
    const std::size_t start = note.at * sampleRate / 1000;
    const int length = note.ms * sampleRate / 1000;
    const double slide = note.endHertz == 0 ? 1 : std::pow(note.endHertz / note.hertz, 1.0 / length);
    double frequency = note.hertz;

    sum.resize(std::max(sum.size(), start + length));
    double cycles = 0;
    double softened = 0;
    for (int sample = 0; sample < length; ++sample, frequency *= slide) {
        cycles += frequency / sampleRate;
        // The short attack and the low-pass filter take the click and the fizz out of the raw waves.
        softened += (levelOf(note.wave, cycles) - softened) * 0.45;
        sum[start + sample] += softened * note.volume * std::min(sample / 64.0, 1 - 1.0 * sample / length);
    }
}

} // namespace

Samples synthesise(const std::vector<Note>& notes) {
    std::vector<double> sum;
    for (const Note& note : notes)
        addNote(sum, note);
    Samples samples(sum.size());
    std::transform(sum.begin(), sum.end(), samples.begin(),
                   [](double value) { return static_cast<std::int16_t>(std::clamp(value, -1.0, 1.0) * 32767); });
    return samples;
}

} // namespace sortie
