#include "game/flow/mixer.h"
#include "tests/support/test_support.h"

using namespace sortie;

class MixerTest : public QObject {
    Q_OBJECT

    // A square wave of 1 Hz is a steady level for its first half second.
    const GameInfo m_game{.sounds = {{4, {{Wave::Square, 0, 100, 0.03, 1}}}, {1, {{Wave::Square, 0, 100, 0.06, 1}}}}};

    int levelOf(Sounds sounds, double volume) const {
        Mixer mixer;
        mixer.start(m_game, sounds);
        return -mixer.next(65, {volume}).back();
    }

private slots:
    void aNoteHasItsPitchAndLength() {
        const Samples samples = synthesise({{Wave::Sine, 50, 100, 0.5, 1000}});
        QCOMPARE(samples.size(), sampleRate * 150 / 1000);
        int risings = 0;
        for (std::size_t index = 1; index < samples.size(); ++index)
            risings += int{samples[index - 1] <= 0 && samples[index] > 0};
        QVERIFY(std::abs(risings - 100) <= 1);
    }

    void soundsOverlapAndFollowTheVolume() {
        QVERIFY(std::abs(levelOf(4, 1) - 968) <= 2);
        QVERIFY(std::abs(levelOf(4, 0.5) - 484) <= 2);
        QVERIFY(std::abs(levelOf(4 | 1, 1) - 2895) <= 4);
        QCOMPARE(levelOf(2, 1), 0);
    }

    void aSoundIsHeardWhereItIsPlaced() {
        Mixer mixer;
        mixer.start(m_game, 4, {0, 0, -0.5F});
        const Samples samples = mixer.next(65, {});
        QVERIFY(std::abs(samples[128] + 968) <= 2 && std::abs(samples[129] + 484) <= 2);
    }

    void constantFireDoesNotFallBehind() {
        Mixer mixer;
        for (int tick = 0; tick < 300; ++tick) {
            mixer.start(m_game, 1);
            mixer.next(sampleRate / 60, {});
        }
        QVERIFY(!mixer.isSilent());
        mixer.next(sampleRate / 10, {});
        QVERIFY(mixer.isSilent());
    }
};

SORTIE_TEST(MixerTest)
#include "mixer_test.moc"
