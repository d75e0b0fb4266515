#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <cstdint>
#include <vector>

namespace sortie::test {

/// A PulseAudio server on a socket of its own, whose only output is recorded. Sets PULSE_SERVER to it.
class PrivatePulse {
public:
    static bool isInstalled();

    PrivatePulse();
    ~PrivatePulse();

    bool isRecording() const { return m_recorder.state() == QProcess::Running; }
    /// The 44.1 kHz mono samples heard since the last call. Waits that long for some to arrive.
    std::vector<std::int16_t> take(int waitMs);
    void killServer();
    /// Again, on the same socket.
    void startServer();

private:
    QTemporaryDir m_folder;
    QProcess m_server;
    QProcess m_recorder;
};

} // namespace sortie::test
