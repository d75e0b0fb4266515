#include "game/desktop/audio/synthesiser.h"

#include "game/core/random.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sortie {
namespace {

using Wave = double (*)(double cycles);

double sawWave(double cycles) {
    return 2 * (cycles - std::floor(cycles)) - 1;
}

Wave waveNamed(const QString& name) {
    if (name == "square")
        return [](double cycles) { return sawWave(cycles) < 0 ? -1.0 : 1.0; };
    if (name == "triangle")
        return [](double cycles) { return 2 * std::abs(sawWave(cycles)) - 1; };
    if (name == "saw")
        return sawWave;
    if (name == "noise")
        return [](double cycles) { return 2 * Random(static_cast<std::uint64_t>(2 * cycles)).fraction() - 1; };
    return [](double cycles) { return std::sin(2 * std::numbers::pi * cycles); };
}

void addNote(std::vector<double>& sum, const QJsonObject& note) {
    const std::size_t start = note["at"].toInt() * sampleRate / 1000;
    const int length = note["ms"].toInt() * sampleRate / 1000;
    const Wave wave = waveNamed(note["wave"].toString());
    const double volume = note["volume"].toDouble();
    double frequency = note["from"].toDouble();
    const double slide = std::pow(note["to"].toDouble(frequency) / frequency, 1.0 / length);

    sum.resize(std::max(sum.size(), start + length));
    double cycles = 0;
    double softened = 0;
    for (int sample = 0; sample < length; ++sample, frequency *= slide) {
        cycles += frequency / sampleRate;
        // The short attack and the low-pass filter take the click and the fizz out of the raw waves.
        softened += (wave(cycles) - softened) * 0.45;
        sum[start + sample] += softened * volume * std::min(sample / 64.0, 1 - 1.0 * sample / length);
    }
}

} // namespace

QJsonArray soundRecipe(std::string_view game, std::string_view sound) {
    QFile file(":/sounds/" + QString::fromUtf8(game) + ".json");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return QJsonDocument::fromJson(file.readAll())[QString::fromUtf8(sound)].toArray();
}

Samples synthesise(const QJsonArray& notes) {
    std::vector<double> sum;
    for (const QJsonValueConstRef note : notes)
        addNote(sum, note.toObject());
    Samples samples(sum.size());
    std::transform(sum.begin(), sum.end(), samples.begin(),
                   [](double value) { return static_cast<std::int16_t>(std::clamp(value, -1.0, 1.0) * 32767); });
    return samples;
}

} // namespace sortie
