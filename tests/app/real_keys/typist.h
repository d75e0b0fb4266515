#pragma once

#include "tests/desktop/private_desktop.h"
#include "tests/support/test_files.h"

#include <QDir>
#include <QSettings>

#include <optional>
#include <utility>

namespace sortie::test {

/// The real program on a desktop, with a keyboard layout and a home of its own.
class Typist {
public:
    explicit Typist(const PrivateDesktop& desktop, const QString& layout = "us") : m_desktop(desktop) {
        desktop.run("setxkbmap", {"-layout", layout});
        QDir(m_home.path()).mkdir("sortie");
    }
    ~Typist() { endProcess(m_program); }

    QString path(const QString& name) const { return m_home.filePath(name); }
    QString settingsPath() const { return path("sortie/sortie.ini"); }
    QVariant setting(const QString& name) const { return QSettings(settingsPath(), QSettings::IniFormat).value(name); }

    bool launch(const QStringList& arguments) {
        QProcessEnvironment environment = m_desktop.environment();
        for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(variable, m_home.path());
        m_program.setProcessEnvironment(environment);
        m_program.setWorkingDirectory(m_home.path());
        m_program.start(SORTIE_PROGRAM, QStringList{"--mute"} + arguments);
        return m_desktop.awaitFocus("– Sortie");
    }

    /// xdotool's commands. A character in brackets, as in "key ctrl+[s]", is the key in that place on a US keyboard.
    void send(QString commands) const {
        const std::pair<int, QString> rows[]{
            {10, "1234567890-="}, {24, "qwertyuiop[]"}, {38, "asdfghjkl;'"}, {52, "zxcvbnm,./"}};
        for (const auto& [first, keys] : rows)
            for (int index = 0; index < keys.size(); ++index)
                commands.replace('[' + keys[index] + ']', QString::number(first + index));
        m_desktop.run("xdotool", commands.split(' '));
    }

    /// What it printed, once it has ended by itself.
    std::optional<QByteArray> awaitExit() {
        if (!m_program.waitForFinished(patienceMs) || m_program.exitStatus() != QProcess::NormalExit)
            return std::nullopt;
        return m_program.readAllStandardError();
    }

private:
    const PrivateDesktop& m_desktop;
    QTemporaryDir m_home;
    QProcess m_program;
};

} // namespace sortie::test
