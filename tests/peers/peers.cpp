// Runs Sortie and its peers in turn on levels made from a seed, and prints medians and ratios.
#include "game/files/file_reading.h"
#include "game/files/safe_save.h"
#include "game/files/terrain/terrain_text.h"
#include "game/scramble/scenery/looks.h"
#include "tests/browser/chromium.h"
#include "tests/peers/program.h"
#include "tests/peers/virtual_screen.h"
#include "tests/pulse/private_pulse.h"

#include <QCoreApplication>
#include <QDir>
#include <QRandomGenerator>
#include <QSettings>
#include <QThread>
#include <QUrl>

#include <algorithm>
#include <cstdio>
#include <optional>

namespace sortie::peers {
namespace {

constexpr int runs = 7;
constexpr QSize usualScreen(1280, 720);
// The window that gives Scramble's picture its own size, under the menu and tool bars.
constexpr QSize playWindow(360, 636);

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

class Comparison {
public:
    explicit Comparison(QString seed) : m_seed(std::move(seed)) {
        QDir::setCurrent(m_folder.path());
        for (const char* variable : {"HOME", "XDG_RUNTIME_DIR"})
            qputenv(variable, m_folder.path().toLocal8Bit());
        qputenv("XDG_CONFIG_HOME", m_folder.filePath("config").toLocal8Bit());
        qputenv("XDG_DATA_HOME", m_folder.filePath("data").toLocal8Bit());
        qputenv("QT_QPA_PLATFORM", "xcb");
    }

    bool run(const QStringList& parts) {
        std::printf("Seed %s\n%-54s %9s %9s %7s  %s\n", qPrintable(m_seed), "", "Sortie", "peer", "ratio", "goal");
        const auto wanted = [&](const char* part) { return parts.isEmpty() || parts.contains(part); };
        for (const int columns : {1'000, 100'000}) {
            if (wanted("launch"))
                compareLaunch(columns);
            if (wanted("convert"))
                compareConversion(columns);
        }
        if (wanted("convert"))
            comparePicture();
        if (wanted("play"))
            comparePlay();
        if (wanted("page"))
            measurePage();
        if (wanted("response"))
            measureResponse();
        return m_allMet;
    }

private:
    static QString ours(const char* name) { return QCoreApplication::applicationDirPath() + "/" + name; }

    /// The stem of a fresh level's .txt and .tmx.
    QString level(int columns) {
        QString stem = QString("level-%1").arg(columns);
        if (!QFile::exists(stem + ".txt")) {
            Program({ours("sortie-cli"), "generate", stem + ".txt", "--seed", m_seed, "--columns",
                     QString::number(columns)})
                .msUntilExit();
            Program({ours("sortie-cli"), "convert", stem + ".txt", stem + ".tmx"}).msUntilExit();
        }
        return stem;
    }

    void report(const QString& what, double sortie, std::optional<double> peer, double atMost) {
        const bool met = sortie / peer.value_or(1) <= atMost;
        const QString against = peer ? QString::asprintf("%9.1f %7.2f", *peer, sortie / *peer) : QString(17, ' ');
        std::printf("%-54s %9.1f %s  <= %.3g%s\n", qPrintable(what), sortie, qPrintable(against), atMost,
                    met ? "" : "  MISSED");
        std::fflush(stdout);
        m_allMet = m_allMet && met;
    }

    bool levelIsOnScreen() const { return levelIsAt(300) || levelIsAt(700); }

    /// Looks down one line of the screen for the inside of the rock, in any stage's colour. Tiled opens too far zoomed
    /// out for that, so its map counts as shown with its background.
    bool levelIsAt(int x) const {
        const QImage line = m_screen->grab({x, 0, 1, m_screen->size.height()});
        int background = 0;
        for (int y = 0; y < line.height(); ++y) {
            const QRgb colour = line.pixel(0, y) | 0xff000000;
            background += int{colour == m_mapBackground};
            for (std::size_t look = 0; look < lookWords.size(); ++look)
                if (colour == paletteOf(static_cast<Look>(look)).rock)
                    return true;
        }
        return background > 50;
    }

    std::unique_ptr<Program> launchUntilShown(const QStringList& command) const {
        while (levelIsOnScreen())
            QThread::msleep(10);
        auto program = std::make_unique<Program>(command);
        while (!levelIsOnScreen()) {
            if (program->elapsedMs() > 30'000)
                fail(command.first() + " showed no level");
            QThread::usleep(1000);
        }
        return program;
    }

    void compareLaunch(int columns) {
        const QString map = level(columns) + ".tmx";
        const QByteArray xml = readFile(map);
        m_mapBackground = QColor(QString(xml.mid(xml.indexOf('#', xml.indexOf("backgroundcolor")), 7))).rgb();
        const std::array<QStringList, 2> commands{{{ours("sortie"), map}, {"tiled", "--new-instance", map}}};
        std::array<std::vector<double>, 2> times;
        std::array<std::vector<double>, 2> peaks;
        for (int run = 0; run < runs; ++run) {
            for (const int side : {0, 1}) {
                const auto program = launchUntilShown(commands[side]);
                times[side].push_back(program->elapsedMs());
                // Long enough for Sortie's flight check to be running, or done.
                QThread::sleep(columns > 1'000 && side == 0 ? 8 : 2);
                peaks[side].push_back(program->peakMb());
            }
        }
        report(QString("launch to level, %1 columns (ms; Tiled)").arg(columns), median(times[0]), median(times[1]),
               0.4);
        report(QString("peak memory, %1 columns (MB; Tiled)").arg(columns), median(peaks[0]), median(peaks[1]),
               columns > 1'000 ? 1 : 0.45);
    }

    /// The last word of each command is its output, which is checked since Tiled exits with 0 on some failures.
    void compareCommands(const QString& what, const std::array<QStringList, 2>& commands, double goal) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        std::array<std::vector<double>, 2> times;
        for (int run = 0; run < runs; ++run) {
            for (const int side : {0, 1}) {
                times[side].push_back(Program(commands[side]).msUntilExit());
                if (QFileInfo(commands[side].last()).size() < 16'000 || !QFile::remove(commands[side].last()))
                    fail(commands[side].first() + " wrote no level");
            }
        }
        qputenv("QT_QPA_PLATFORM", "xcb");
        report(what, median(times[0]), median(times[1]), goal);
    }

    void compareConversion(int columns) {
        const QString map = level(columns) + ".tmx";
        compareCommands(
            QString("convert from .tmx, %1 columns (ms; Tiled)").arg(columns),
            {{{ours("sortie-cli"), "convert", map, "out.js"}, {"tiled", "--export-map", "csv", map, "out.csv"}}},
            columns > 1'000 ? 0.25 : 1.0 / 3);
    }

    void comparePicture() {
        const QString map = level(1'000) + ".tmx";
        compareCommands(".png, 1000 columns (ms; tmxrasterizer)",
                        {{{ours("sortie-cli"), "convert", map, "out.png"}, {"tmxrasterizer", map, "out.png"}}}, 0.5);
    }

    double cpuOf(const QStringList& command, QSize window, const char* key = nullptr, bool sounds = false) {
        const auto program = launchUntilShown(command);
        m_screen->arrangeWindow(window);
        QThread::sleep(1);
        if (key != nullptr) {
            m_screen->setKey(key, true);
            m_screen->setKey(key, false);
        }
        QThread::sleep(3);
        const double percent = program->cpuPercent(6);
        if (sounds && !isSounding())
            fail(command.first() + " played no sound");
        return percent;
    }

    /// What the recorder heard while nobody listened is passed over first.
    bool isSounding() {
        QElapsedTimer timer;
        for (timer.start(); timer.elapsed() < 700;)
            m_pulse.take(10);
        while (timer.elapsed() < 1200)
            if (isSoundHeard(10))
                return true;
        return false;
    }

    bool isSoundHeard(int withinMs) {
        return std::ranges::any_of(m_pulse.take(withinMs), [](int sample) { return sample != 0; });
    }

    /// The autopilot's flight over a fresh wide level stands in for a player.
    void makeReplayAndPage() const {
        Program({ours("sortie-cli"), "generate", "wide.txt", "--rules", "wide", "--seed", m_seed, "--columns", "1000"})
            .msUntilExit();
        Program({ours("sortie-cli"), "check", "wide.txt", "--replays", "."}).msUntilExit();
        Program({ours("sortie-cli"), "convert", "wide-1.json", "wide.html"}).msUntilExit();
    }

    QString urlOf(const QString& name) const {
        return QUrl::fromLocalFile(m_folder.filePath(name)).toString(QUrl::FullyEncoded);
    }

    void measurePage() {
        makeReplayAndPage();
        Program({ours("sortie-cli"), "convert", "wide.txt", "level.html"}).msUntilExit();
        std::vector<double> times;
        for (int run = 0; run < runs; ++run) {
            test::Chromium browser;
            browser.openTab({usualScreen},
                            "const next = requestAnimationFrame; window.shown = new Promise((tell) => "
                            "requestAnimationFrame = () => next(() => setTimeout(() => tell(performance.now()))))");
            // Until the browser has settled, as one that is already open has.
            QThread::sleep(2);
            browser.go(urlOf("level.html"));
            times.push_back(browser.evaluate("shown").toDouble());
        }
        report("a page's first picture, 1000 columns (ms)", median(times), {}, 1000);
        report("its size (kB)", static_cast<double>(QFileInfo("level.html").size()) / 1000, {}, 1000);
    }

    void comparePlay() {
        const QString text = level(1'000) + ".txt";
        makeReplayAndPage();
        const QStringList chromium = test::chromiumCommand("chromium") << "--app=" + urlOf("wide.html") << "--test-type"
                                                                       << "--autoplay-policy=no-user-gesture-required";
        // Sortie's menus and bars take some more height.
        constexpr QSize picture(1920, 1080);
        constexpr QSize window = picture + QSize(0, 90);
        m_screen.emplace(window);
        std::array<std::vector<double>, 2> shares;
        for (int run = 0; run < 3; ++run) {
            shares[0].push_back(cpuOf({ours("sortie"), "--replay", "wide-1.json"}, window, nullptr, true));
            // Shift starts the page's sound, and does not take the replay over.
            shares[1].push_back(cpuOf(chromium, picture, "Shift_L", true));
        }
        m_screen.emplace(usualScreen);
        report("CPU in play, 1920 x 1080 (% of a core; Chromium)", median(shares[0]), median(shares[1]), 1.0 / 3);
        report("CPU when paused (%)", cpuOf({ours("sortie"), "--play", text}, playWindow, "p"), {}, 1);
        report("CPU idle in the editor (%)", cpuOf({ours("sortie"), text}, m_screen->size), {}, 1);
    }

    /// The height of the ship's red tail fin.
    int shipHeightOnScreen() const {
        const QImage line = m_screen->grab({28, 100, 1, 400});
        for (int y = 0; y < line.height(); ++y)
            if (const QRgb colour = line.pixel(0, y); qRed(colour) > 200 && qGreen(colour) < 90)
                return y;
        return -1;
    }

    template <typename Condition>
    double msFromKey(const char* key, const Condition& answered) const {
        QElapsedTimer timer;
        timer.start();
        m_screen->setKey(key, true);
        while (!answered())
            if (timer.elapsed() > 3000)
                fail(QString("Sortie did not answer ") + key);
        const double ms = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        m_screen->setKey(key, false);
        QThread::msleep(300 + QRandomGenerator::global()->bounded(17));
        return ms;
    }

    void measureResponse() {
        Level open(1'000);
        open.set({0, 6}, Glyph::Marker1);
        for (int cell = 0; cell < 2 * open.columns(); ++cell)
            open.set({cell / 2, 14 + cell % 2}, Glyph::Ground);
        saveFile("open.txt", levelToText(open).toUtf8());
        // Any sample that is heard must be the shot's.
        QSettings(m_folder.filePath("config/sortie/sortie.ini"), QSettings::IniFormat).setValue("sound/music", 0);
        const auto program = launchUntilShown({ours("sortie"), "--play", "open.txt"});
        m_screen->arrangeWindow(playWindow);
        QThread::sleep(1);

        std::vector<double> toPicture;
        std::vector<double> toSound;
        for (int run = 0; run < 21; ++run) {
            const int before = shipHeightOnScreen();
            toPicture.push_back(msFromKey(run % 2 == 0 ? "Down" : "Up", [&] {
                QThread::usleep(300);
                return shipHeightOnScreen() != before;
            }));
            while (!m_pulse.take(0).empty()) {
            }
            toSound.push_back(msFromKey("z", [&] { return isSoundHeard(5); }));
        }
        report("key to picture (ms)", median(toPicture), {}, 2000.0 / 60);
        report("key to sound (ms)", median(toSound), {}, 50);
    }

    QString m_seed;
    QTemporaryDir m_folder;
    std::optional<VirtualScreen> m_screen{std::in_place, usualScreen};
    test::PrivatePulse m_pulse;
    QRgb m_mapBackground = 0;
    bool m_allMet = true;
};

} // namespace
} // namespace sortie::peers

/// Usage: sortie-peers [launch] [convert] [play] [page] [response]. SORTIE_SEED repeats a run's levels.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString seed =
        qEnvironmentVariable("SORTIE_SEED", QString::number(QRandomGenerator::global()->bounded(100'000)));
    try {
        return sortie::peers::Comparison(seed).run(QCoreApplication::arguments().mid(1)) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
