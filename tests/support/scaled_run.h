#pragma once

#include <QCoreApplication>
#include <QProcess>
#include <QTest>

namespace sortie::test {

/// Runs one function of a test in another process, since a program's screen scale is fixed at its start.
inline void runScaled(const char* scale, const char* test, const char* function) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_SCALE_FACTOR", scale);
    QProcess again;
    again.setProcessEnvironment(environment);
    again.start(QCoreApplication::applicationFilePath(), {test, function});
    QVERIFY(again.waitForFinished(200'000));
    QVERIFY2(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0, again.readAll());
}

} // namespace sortie::test
