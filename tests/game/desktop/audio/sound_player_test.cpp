#include "game/desktop/audio/sound_player.h"
#include "game/flow/mixer.h"
#include "game/scramble/rules/scramble.h"
#include "game/scramble/scenery/screen.h"
#include "tests/pulse/private_pulse.h"
#include "tests/support/test_support.h"

using namespace sortie;

/// SDL 2.26 never releases the requests with which it watches the server for new devices.
extern "C" const char* __lsan_default_suppressions() { // NOLINT(bugprone-reserved-identifier)
    return "leak:libpulse.so";
}

/// Listens to what really comes out of a sound server.
class SoundPlayerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::PrivatePulse> m_pulse;
    std::unique_ptr<SoundPlayer> m_player;

    static double energyOf(const Samples& samples) {
        double energy = 0;
        for (const double sample : samples)
            energy += sample * sample;
        return energy;
    }

    static double energyOfShot(double volume) {
        Mixer mixer;
        mixer.start(scramble::info(), scramble::ShotSound);
        return energyOf(mixer.next(sampleRate, {volume})) / 2; // The server records both sides as one.
    }

    /// Until sound has come and gone, or three seconds of nothing.
    double listen() {
        double energy = 0;
        for (std::size_t quiet = 0; quiet < (energy > 0 ? sampleRate / 4 : 3 * sampleRate) && m_pulse->isRecording();) {
            const Samples samples = m_pulse->take(100);
            quiet = energyOf(samples) > 0 ? 0 : quiet + samples.size();
            energy += energyOf(samples);
        }
        return energy;
    }

    void shootUnheard() {
        for (int shot = 0; shot < 10; ++shot) {
            m_player->play(scramble::info(), scramble::ShotSound);
            QTest::qWait(20);
        }
    }

    bool shootUntilHeard() {
        return QTest::qWaitFor(
            [this] {
                m_player->play(scramble::info(), scramble::ShotSound);
                return energyOf(m_pulse->take(100)) > 0;
            },
            30'000);
    }

private slots:
    void initTestCase() {
        if (!test::PrivatePulse::isInstalled())
            QSKIP("PulseAudio is not installed");
        m_pulse = std::make_unique<test::PrivatePulse>();
        QVERIFY(m_pulse->isRecording());
        m_player = std::make_unique<SoundPlayer>();
        m_player->setVolume(50);
        m_player->play(scramble::info(), scramble::ShotSound);
        listen();
    }

    void everyShotIsHeardAtItsVolume() {
        for (const int volume : {50, 100, 20}) {
            m_player->setVolume(volume);
            m_player->play(scramble::info(), scramble::ShotSound);
            const double share = listen() / energyOfShot(volume / 100.0);
            QVERIFY2(share > 0.8 && share < 1.1, qPrintable(QString::number(share)));
        }
    }

    void muteIsSilent() {
        m_player->setVolume(0);
        m_player->play(scramble::info(), scramble::CrashSound);
        m_player->setVolume(50);
        m_player->play(scramble::info(), scramble::ShotSound);
        const double share = listen() / energyOfShot(0.5);
        QVERIFY2(share > 0 && share < 1.1, qPrintable(QString::number(share)));
    }

    void playGoesOnWhenTheServerDies() {
        m_player->play(scramble::info(), scramble::CrashSound);
        m_pulse->killServer();
        shootUnheard();
        m_pulse->startServer();
        QVERIFY(shootUntilHeard());
    }

    void soundReturnsThoughTheServerWentDuringAPause() {
        m_player->stop();
        m_pulse->killServer();
        m_player->prepare(scramble::info());
        shootUnheard();
        m_pulse->startServer();
        QVERIFY(shootUntilHeard());
    }

    void aServerThatStartsLateIsFound() {
        m_player = std::make_unique<SoundPlayer>();
        m_pulse->killServer();
        m_player->setVolume(50);
        shootUnheard();
        m_pulse->startServer();
        QVERIFY(shootUntilHeard());
    }
};

SORTIE_TEST(SoundPlayerTest)
#include "sound_player_test.moc"
