#include "tests/support/test_support.h"
#include "tests/support/thread_handoffs.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

#include <algorithm>
#include <map>

namespace sortie::test {
namespace {

std::map<QString, QObject* (*)()>& registeredTests() {
    static std::map<QString, QObject* (*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, QObject* (*make)()) noexcept {
    return registeredTests().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), make).second;
}

} // namespace sortie::test

/// Usage: PROGRAM FILE_STEM [Qt Test options]. Tests get no display, no sound server, no bus and a home of their own.
int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("PULSE_SERVER", "unix:" + home.filePath("no-sound-server").toLocal8Bit());
    // A test that is given a display on its command line is given a bus with it.
    if (std::none_of(argv, argv + argc, [](const char* argument) { return qstrcmp(argument, "-platform") == 0; }))
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("no-bus").toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");

    sortie::test::showHandoffsToThreadSanitizer();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("sortie");
    QApplication::setApplicationName("sortie");
    QSettings::setDefaultFormat(QSettings::IniFormat);

    QStringList arguments = QApplication::arguments();
    const auto& tests = sortie::test::registeredTests();
    const auto found = tests.find(arguments.value(1));
    if (found == tests.end()) {
        for (const auto& test : tests)
            qInfo("%s %s", qPrintable(arguments.first()), qPrintable(test.first));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> test(found->second());
    return QTest::qExec(test.get(), arguments);
}
