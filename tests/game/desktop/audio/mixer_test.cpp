#include "game/desktop/audio/mixer.h"
#include "tests/support/test_support.h"

#include <QJsonObject>

using namespace sortie;

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void aNoteHasItsPitchAndLength() {
        const Samples samples =
            synthesise({QJsonObject{{"wave", "sine"}, {"from", 1000}, {"ms", 100}, {"at", 50}, {"volume", 0.5}}});
        QCOMPARE(samples.size(), sampleRate * 150 / 1000);
        int risings = 0;
        for (std::size_t index = 1; index < samples.size(); ++index)
            risings += int{samples[index - 1] <= 0 && samples[index] > 0};
        QVERIFY(std::abs(risings - 100) <= 1);
    }

    void soundsOverlapAndFollowTheVolume() {
        const Samples steady(100, 1000);
        Mixer mixer;
        mixer.start(steady);
        QVERIFY(std::abs(mixer.next(10, 0.5)[0] - 500) <= 2);
        mixer.start(steady);
        QVERIFY(std::abs(mixer.next(10, 1)[0] - 2000) <= 6);
    }

    void constantFireDoesNotFallBehind() {
        const Samples shot = synthesise(soundRecipe("scramble", "shot"));
        QVERIFY(!shot.empty());
        Mixer mixer;
        for (int tick = 0; tick < 300; ++tick) {
            mixer.start(shot);
            mixer.next(sampleRate / 60, 1);
        }
        QVERIFY(!mixer.isSilent());
        mixer.next(static_cast<int>(shot.size()), 1);
        QVERIFY(mixer.isSilent());
    }
};

SORTIE_TEST(MixerTest)
#include "mixer_test.moc"
