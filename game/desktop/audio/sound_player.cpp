#include "game/desktop/audio/sound_player.h"

#include "game/desktop/sdl/sdl_library.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QTimer>

#include <cstring>
#include <mutex>
#include <utility>

namespace sortie {

namespace {

/// SDL's connection to the server is one for the whole program, while each window has a thread and a device.
struct AudioConnection {
    std::mutex mutex;
    int users = 0;
} audioConnection;

bool connectToServer() {
    if (!sdl().isWhole())
        return false;
    sdl().SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    sdl().SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Sortie");
#ifdef Q_OS_LINUX
    // PipeWire answers to this too. Going on to the card itself would keep it from a server that is restarting.
    sdl().SetHint(SDL_HINT_AUDIODRIVER, "pulseaudio");
#endif
    return sdl().AudioInit(nullptr) == 0;
}

} // namespace

/// The device is SDL's: Qt's sink crashes while the sound server is away, and does not find it again when it returns.
class SoundOutput : public QObject {
public:
    SoundOutput() : m_closer(new QTimer(this)) {
        connect(m_closer, &QTimer::timeout, this, [this] {
            if ((std::exchange(m_wasSilent, isSilent()) && m_wasSilent) || !isOpen())
                close();
        });
    }

    void prepare(const GameInfo& game) {
        m_mixer.prepare(game);
        open();
    }

    void open() {
        m_closer->stop();
        if (isOpen() || !m_nextAttempt.hasExpired())
            return;

        close();
        const SDL_AudioSpec wanted{.freq = sampleRate,
                                   .format = AUDIO_S16SYS,
                                   .channels = 2,
                                   .samples = samplesAtOnce,
                                   .callback = &SoundOutput::fill,
                                   .userdata = this};
        const std::scoped_lock lock(audioConnection.mutex);
        m_connected = audioConnection.users > 0 || connectToServer();
        audioConnection.users += int{m_connected};
        m_device = m_connected ? sdl().OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
        if (m_device != 0)
            sdl().PauseAudioDevice(m_device, 0);
        else
            m_nextAttempt.setRemainingTime(retryMs);
    }

    void play(const GameInfo& game, Sounds sounds, const Pans& pans, Volumes volumes) {
        prepare(game);
        const std::scoped_lock lock(m_mixing);
        m_volumes = volumes;
        if (m_device != 0)
            m_mixer.start(game, sounds, pans);
    }

    void cue(Cue cue, Volumes volumes) {
        if (cue.tune != nullptr && cue.tempoPercent > 0)
            open();
        const std::scoped_lock lock(m_mixing);
        m_volumes = volumes;
        m_mixer.cue(cue);
    }

    void cut() {
        const std::scoped_lock lock(m_mixing);
        m_mixer.endEffects();
    }

    void finish() {
        m_wasSilent = false;
        m_closer->start(drainMs);
    }

    /// Lets go of the server too, since a connection does not outlast its restart.
    void close() {
        m_closer->stop();
        const std::scoped_lock lock(audioConnection.mutex);
        if (m_device != 0)
            sdl().CloseAudioDevice(std::exchange(m_device, 0));
        if (std::exchange(m_connected, false) && --audioConnection.users == 0)
            sdl().AudioQuit();
        m_mixer.endEffects();
        m_mixer.next(samplesAtOnce, {});
    }

private:
    static constexpr int samplesAtOnce = 512; ///< Twice as many would save little, and be heard 15 ms later.
    static constexpr int retryMs = 1000;
    static constexpr int drainMs = 200;

    /// Runs on SDL's thread.
    static void fill(void* self, Uint8* bytes, int size) {
        auto& output = *static_cast<SoundOutput*>(self);
        const std::scoped_lock lock(output.m_mixing);
        std::memcpy(bytes, output.m_mixer.next(size / 4, output.m_volumes).data(), size);
    }

    /// When the server goes, SDL2 stops the device, and the SDL2 that stands on SDL3 empties its list instead.
    bool isOpen() const {
        return m_device != 0 && sdl().GetAudioDeviceStatus(m_device) == SDL_AUDIO_PLAYING &&
               sdl().GetNumAudioDevices(0) != 0;
    }

    bool isSilent() {
        const std::scoped_lock lock(m_mixing);
        return m_mixer.isSilent();
    }

    std::mutex m_mixing; ///< Guards the mixer's voices and the volumes while the device is open.
    Mixer m_mixer;
    Volumes m_volumes;
    bool m_connected = false;
    SDL_AudioDeviceID m_device = 0;
    QTimer* m_closer;
    QDeadlineTimer m_nextAttempt;
    bool m_wasSilent = false;
};

SoundPlayer::~SoundPlayer() {
    if (m_thread == nullptr)
        return;
    post([](SoundOutput& output) {
        output.close();
        // SDL frees its error text only for threads of its own.
        if (sdl().isWhole())
            sdl().TLSCleanup();
        output.thread()->quit();
    });
    // A thread that a frozen server holds is left behind, so that quitting does not wait for it.
    if (m_thread->wait(1000))
        delete m_thread;
}

void SoundPlayer::setVolume(int percent, int musicPercent) {
    m_volume = percent;
    m_musicVolume = musicPercent;
    if (percent == 0)
        stop();
    else
        cue(m_cue);
}

void SoundPlayer::cue(Cue cue) {
    m_cue = cue;
    const Cue heard = m_musicVolume > 0 ? cue : Cue();
    if (m_volume > 0 && (heard.tune != nullptr || m_thread != nullptr))
        post([heard, volumes = volumes()](SoundOutput& output) { output.cue(heard, volumes); });
}

void SoundPlayer::cut() {
    if (m_thread != nullptr)
        post(&SoundOutput::cut);
}

void SoundPlayer::prepare(const GameInfo& game) {
    if (m_volume > 0)
        post([&game](SoundOutput& output) { output.prepare(game); });
}

void SoundPlayer::play(const GameInfo& game, Sounds sounds, const Pans& pans) {
    if (m_volume == 0 || sounds == 0)
        return;
    // Sounds that piled up behind a stalled server are dropped.
    post([&game, sounds, pans, volumes = volumes(), late = QDeadlineTimer(500)](SoundOutput& output) {
        if (!late.hasExpired())
            output.play(game, sounds, pans, volumes);
    });
}

void SoundPlayer::finish() {
    if (m_thread != nullptr)
        post(&SoundOutput::finish);
}

void SoundPlayer::stop() {
    if (m_thread != nullptr)
        post(&SoundOutput::close);
}

void SoundPlayer::post(std::function<void(SoundOutput&)> work) {
    if (m_thread == nullptr) {
        m_thread = new QThread;
        m_output = new SoundOutput;
        m_output->moveToThread(m_thread);
        QObject::connect(m_thread, &QThread::finished, m_output, &QObject::deleteLater);
        m_thread->start();
    }
    QMetaObject::invokeMethod(m_output, [output = m_output, work = std::move(work)] { work(*output); });
}

} // namespace sortie
