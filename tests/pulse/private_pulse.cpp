#include "tests/pulse/private_pulse.h"

#include <QFile>
#include <QStandardPaths>
#include <QThread>

namespace sortie::test {

bool PrivatePulse::isInstalled() {
    return !QStandardPaths::findExecutable("pulseaudio").isEmpty() &&
           !QStandardPaths::findExecutable("parec").isEmpty();
}

PrivatePulse::PrivatePulse() {
    startServer();
}

void PrivatePulse::startServer() {
    const QString socket = m_folder.filePath("socket");
    QFile::remove(socket);
    qputenv("PULSE_SERVER", "unix:" + socket.toLocal8Bit());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        environment.insert(variable, m_folder.path());
    m_server.setProcessEnvironment(environment);
    m_server.start("pulseaudio", {"-n", "--daemonize=no", "--exit-idle-time=60", "--use-pid-file=no", "--realtime=no",
                                  "-L", "module-null-sink sink_name=heard norewinds=1 rate=44100 channels=1", "-L",
                                  "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
    for (int wait = 0; wait < 1000 && !QFile::exists(socket); ++wait)
        QThread::msleep(10);
    m_recorder.setProcessEnvironment(environment);
    m_recorder.start("parec",
                     {"--device=heard.monitor", "--format=s16ne", "--rate=44100", "--channels=1", "--latency-msec=5"});
    m_recorder.waitForReadyRead(10'000);
}

PrivatePulse::~PrivatePulse() {
    killServer();
}

std::vector<std::int16_t> PrivatePulse::take(int waitMs) {
    m_recorder.waitForReadyRead(waitMs);
    std::vector<std::int16_t> samples(m_recorder.bytesAvailable() / 2);
    if (!samples.empty())
        m_recorder.read(reinterpret_cast<char*>(samples.data()), std::ssize(samples) * 2);
    return samples;
}

void PrivatePulse::killServer() {
    for (QProcess* process : {&m_recorder, &m_server}) {
        process->kill();
        process->waitForFinished();
    }
}

} // namespace sortie::test
