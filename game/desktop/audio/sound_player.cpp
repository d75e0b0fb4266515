#include "game/desktop/audio/sound_player.h"

#include "game/flow/mixer.h"

#include <QAudioSink>
#include <QDeadlineTimer>
#include <QMediaDevices>
#include <QPointer>
#include <QThread>
#include <QTimer>

#include <utility>

namespace sortie {

/// One sink in push mode: the only way that Qt both overlaps short sounds and keeps them prompt.
class SoundOutput : public QObject {
public:
    SoundOutput() : m_feeder(new QTimer(this)) {
        m_feeder->setTimerType(Qt::PreciseTimer);
        connect(m_feeder, &QTimer::timeout, this, &SoundOutput::feed);
    }

    void open(const GameInfo& game) {
        m_finishing = false;
        m_mixer.prepare(game);
        if (m_device || !m_nextAttempt.hasExpired())
            return;

        close();
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = new QAudioSink(QMediaDevices::defaultAudioOutput(), format, this);
        m_sink->setBufferSize(format.bytesForDuration(bufferMs * 1000));
        m_device = m_sink->start();
        if (m_device)
            m_feeder->start(feedMs);
        else
            m_nextAttempt.setRemainingTime(retryMs);
    }

    void play(const GameInfo& game, Sounds sounds) {
        open(game);
        m_mixer.start(game, sounds);
        feed();
    }

    void setVolume(double volume) { m_volume = volume; }
    void finish() { m_finishing = true; }

    void close() {
        m_feeder->stop();
        m_mixer.silence();
        m_device.clear();
        if (m_sink == nullptr)
            return;
        m_sink->stop();
        // Not now: its destructor runs the event loop, which would come back in here.
        std::exchange(m_sink, nullptr)->deleteLater();
    }

private:
    static constexpr int bufferMs = 40;
    static constexpr int feedMs = 14;
    static constexpr int retryMs = 5000;
    static constexpr int drainMs = 200;

    void feed() {
        if (!m_mixer.isSilent())
            m_drained.setRemainingTime(drainMs);
        if (!m_device || (m_finishing && m_drained.hasExpired())) {
            close();
            return;
        }
        const Samples samples = m_mixer.next(static_cast<int>(m_sink->bytesFree() / 2), m_volume);
        if (!samples.empty())
            m_device->write(reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * 2);
    }

    Mixer m_mixer;
    QAudioSink* m_sink = nullptr;
    QPointer<QIODevice> m_device; ///< The sink deletes it if the sound server dies.
    QTimer* m_feeder;
    QDeadlineTimer m_nextAttempt;
    QDeadlineTimer m_drained;
    double m_volume = 0;
    bool m_finishing = false;
};

SoundPlayer::~SoundPlayer() {
    if (m_thread == nullptr)
        return;
    post([](SoundOutput& output) {
        output.close();
        output.thread()->quit();
    });
    // A thread that a frozen server holds is left behind, so that quitting does not wait for it.
    if (m_thread->wait(1000))
        delete m_thread;
}

void SoundPlayer::setVolume(int percent) {
    m_volume = percent;
    if (percent == 0)
        stop();
}

void SoundPlayer::prepare(const GameInfo& game) {
    if (m_volume > 0)
        post([&game](SoundOutput& output) { output.open(game); });
}

void SoundPlayer::play(const GameInfo& game, Sounds sounds) {
    if (m_volume == 0 || sounds == 0)
        return;
    // Sounds that piled up behind a stalled server are dropped.
    post([&game, sounds, volume = m_volume / 100.0, late = QDeadlineTimer(500)](SoundOutput& output) {
        output.setVolume(volume);
        if (!late.hasExpired())
            output.play(game, sounds);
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
