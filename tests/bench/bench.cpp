#include "tests/bench/bench.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <map>

namespace sortie::bench {
namespace {

bool anyGoalMissed = false;

std::map<std::string, void (*)()>& groups() {
    static std::map<std::string, void (*)()> all;
    return all;
}

void printFigure(const QString& what, double value, const char* unit, const QString& goal, bool met) {
    std::printf("  %-66s %10.3f %-10s %s%s\n", qPrintable(what), value, unit, qPrintable(goal), met ? "" : "  MISSED");
    std::fflush(stdout);
    anyGoalMissed |= !met;
}

} // namespace

bool registerGroup(const char* name, void (*run)()) noexcept {
    return groups().emplace(name, run).second;
}

std::vector<double> timesOf(int runs, const std::function<void()>& work) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::sort(times.begin(), times.end());
    return times;
}

double medianMs(int runs, const std::function<void()>& work) {
    return timesOf(runs, work)[runs / 2];
}

double residentMb() {
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        qFatal("memory is measured on Linux only");
    const QByteArray text = status.readAll().simplified();
    return text.mid(text.indexOf("VmRSS:")).split(' ').value(1).toDouble() / 1024;
}

void report(const QString& what, double value, const char* unit, std::optional<double> atMost) {
    printFigure(what, value, unit, atMost ? QString("goal <= %1").arg(*atMost) : "", !atMost || value <= *atMost);
}

void reportAtLeast(const QString& what, double value, const char* unit, double atLeast) {
    printFigure(what, value, unit, QString("goal >= %1").arg(atLeast), value >= atLeast);
}

} // namespace sortie::bench

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("sortie");
    QSettings::setDefaultFormat(QSettings::IniFormat);

    const QStringList wanted = QApplication::arguments().mid(1);
    for (const QString& name : wanted) {
        if (!sortie::bench::groups().contains(name.toStdString())) {
            std::fprintf(stderr, "Usage: sortie-bench [GROUP...]\nGroups:\n");
            for (const auto& group : sortie::bench::groups())
                std::fprintf(stderr, "  %s\n", group.first.c_str());
            return 2;
        }
    }
    for (const auto& [name, run] : sortie::bench::groups()) {
        if (wanted == QStringList{name.c_str()}) {
            std::printf("%s\n", name.c_str());
            run();
        } else if (wanted.isEmpty() || wanted.contains(name.c_str())) {
            // A process for each group, so that none is charged with another's memory.
            sortie::bench::anyGoalMissed |= QProcess::execute(QApplication::applicationFilePath(), {name.c_str()}) != 0;
        }
    }
    return sortie::bench::anyGoalMissed ? 1 : 0;
}
