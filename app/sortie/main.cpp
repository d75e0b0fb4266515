#include "app/window/main_window.h"
#include "app/window/workshop.h"
#include "editor/view/first_paint.h"
#include "game/catalog.h"
#include "game/desktop/text/translation.h"
#include "game/files/file_path.h"
#include "game/files/level_file.h"
#include "game/files/set_file.h"
#include "translations/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDBusConnection>
#include <QFontInfo>
#include <QIcon>
#include <QSettings>
#include <QTimer>

#include <array>
#include <cstdio>
#include <future>

namespace sortie {
namespace {

constexpr int exitTrouble = 2;

/// Qt finds the fonts, and asks the desktop about a global menu bar, when the window first needs them. Another core
/// can have both ready by then.
std::array<std::future<void>, 2> warmUp() {
    std::array work{std::async(std::launch::async, [] { QFontInfo(QFont()).family(); }), std::future<void>()};
#ifdef Q_OS_LINUX
    work[1] = std::async(std::launch::async, [] { QDBusConnection::sessionBus(); });
#endif
    return work;
}

/// What the command line asks for.
class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    /// The options' help is in the language that they ask for, so they are read twice.
    explicit Launch(const QStringList& arguments) {
        QCommandLineParser first;
        describe(first);
        first.parse(arguments);
        setLanguage(languageCodes().contains(first.value("language")) ? first.value("language") : QString());
        describe(m_parser);
        m_mistake = m_parser.parse(arguments) ? findMistake() : m_parser.errorText();
    }

    /// Answers --help, --version and wrong usage, which need no display. Returns the exit code if that was all.
    std::optional<int> answerInText() const {
        if (!m_mistake.isEmpty())
            return fail(m_mistake + '\n' + tr("Add --help to see the usage."));
        if (!m_parser.isSet("help") && !m_parser.isSet("version"))
            return std::nullopt;
        std::fputs(m_parser.isSet("help") ? qUtf8Printable(m_parser.helpText()) : "sortie " SORTIE_VERSION "\n",
                   stdout);
        return 0;
    }

    int run() const {
        PreferenceStore preferences;
        preferences.changeForThisRun([this](Preferences& p) {
            p.host.muted = p.host.muted || m_parser.isSet("mute");
            p.language = m_parser.isSet("language") ? m_parser.value("language") : p.language;
        });
        setLanguage(preferences.get().language);
        const QString level = m_parser.positionalArguments().value(0);
        std::future<StoredLevel> reading;
        if (!level.isEmpty() && !isSetPath(level))
            reading = std::async(std::launch::async, readStoredLevel, level, m_parser.value("encoding"));

        auto firstWindow = std::make_unique<MainWindow>(preferences);
        MainWindow& window = *firstWindow;
        try {
            openFirstScene(window.arcade());
        } catch (const FileError& error) {
            const bool encoding = dynamic_cast<const EncodingError*>(&error) != nullptr && m_parser.isSet("play");
            return fail(error.message() +
                        (encoding ? '\n' + tr("Name its encoding, such as --encoding Shift_JIS.") : ""));
        }
        if (!level.isEmpty() && !isSetPath(level)) {
            window.showEditor();
            LevelStorage& storage = window.workshop().storage();
            storage.holdRecentFiles(true);
            storage.open(level, m_parser.value("encoding"), std::move(reading));
            afterFirstPaint(window, storage, [&storage] { storage.holdRecentFiles(false); });
            printNotes(level, window.workshop().document().notes().file);
        }
        firstWindow.release()->setAttribute(Qt::WA_DeleteOnClose);
        window.show();
        QTimer::singleShot(0, &window, [&] {
            // A set has a window of its own, which must come after this one.
            if (isSetPath(level)) {
                window.showEditor();
                window.workshop().sets().open(level);
            }
            window.workshop().offerRecovery();
        });
        return QApplication::exec();
    }

private:
    static void print(const QString& message) { std::fprintf(stderr, "sortie: %s\n", qUtf8Printable(message)); }

    static void printNotes(const QString& path, const ReadingNotes& notes) {
        for (const Phrase& note : notes)
            print(path + ": " + toText(note));
    }

    static int fail(const QString& message) {
        print(message);
        return exitTrouble;
    }

    static QString gameIds() {
        QStringList ids;
        for (const GameInfo* game : allGames())
            ids.append(QString::fromUtf8(game->id));
        return ids.join(", ");
    }

    static void describe(QCommandLineParser& parser) {
        parser.setApplicationDescription(tr("Plays Scramble and three smaller games, and edits Scramble's levels."));
        parser.addPositionalArgument(tr("LEVEL"), tr("Open this level or set in the editor."), "[" + tr("LEVEL") + "]");
        parser.addOptions({{{"h", "help"}, tr("Show this help.")},
                           {{"v", "version"}, tr("Show the version.")},
                           {"play", tr("Play this level or set at once."), tr("LEVEL")},
                           {"marker", tr("With --play, start at this marker, 1 to 7."), "N", "1"},
                           {"game", tr("Open on this game: %1.").arg(gameIds()), "ID"},
                           {"replay", tr("Show this replay."), tr("FILE")},
                           {"language", tr("Use this language: en or ja."), tr("CODE")},
                           {"mute", tr("Play no sound.")},
                           {"seed", tr("Use this seed for every game's random numbers."), "N", "0"},
                           {"encoding", tr("The level file's encoding, such as Shift_JIS."), tr("NAME")}});
    }

    QString findMistake() const {
        bool seedIsNumber = false;
        m_parser.value("seed").toUInt(&seedIsNumber);
        const int marker = m_parser.value("marker").toInt();
        if (m_parser.positionalArguments().size() + m_parser.isSet("play") + m_parser.isSet("replay") +
                m_parser.isSet("game") >
            1)
            return tr("Give only one of a level, --play, --game and --replay.");
        if (m_parser.isSet("game") && findGame(m_parser.value("game").toStdString()) == nullptr)
            return tr("“%1” is not a game. The games are: %2.").arg(m_parser.value("game"), gameIds());
        if (m_parser.isSet("language") && !languageCodes().contains(m_parser.value("language")))
            return tr("--language takes en or ja.");
        if (!seedIsNumber)
            return tr("--seed takes a whole number from 0 to 4294967295.");
        if (m_parser.isSet("marker") && (!m_parser.isSet("play") || marker < 1 || marker > stageCount))
            return tr("--marker goes with --play, and takes a number from 1 to 7.");
        if (m_parser.isSet("marker") && isSetPath(m_parser.value("play")))
            return tr("--marker is for one level, and not for a set.");
        return {};
    }

    void openFirstScene(Arcade& arcade) const {
        if (m_parser.isSet("seed"))
            arcade.fixSeed(m_parser.value("seed").toUInt());
        if (m_parser.isSet("play")) {
            const int marker = m_parser.value("marker").toInt();
            const QString path = m_parser.value("play");
            printNotes(path, arcade.useLevelFile(absolutePath(path), m_parser.value("encoding")));
            if (m_parser.isSet("marker") && std::ranges::count(arcade.markers(), marker) == 0)
                throw FileError(tr("The course has no marker %1.").arg(marker));
            arcade.start(m_parser.isSet("marker") ? std::optional(marker) : std::nullopt);
        } else if (m_parser.isSet("replay")) {
            arcade.watchFile(m_parser.value("replay"));
        } else if (m_parser.isSet("game")) {
            arcade.showGame(*findGame(m_parser.value("game").toStdString()));
        } else if (m_parser.positionalArguments().isEmpty()) {
            arcade.showTitle();
        }
    }

    QCommandLineParser m_parser;
    QString m_mistake;
};

} // namespace
} // namespace sortie

int main(int argc, char** argv) {
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const sortie::Launch launch(sortie::programArguments(argc, argv));
    if (const std::optional<int> exitCode = launch.answerInText())
        return *exitCode;

    application.reset();
    application = std::make_unique<QApplication>(argc, argv);
    const auto warming = sortie::warmUp();
    QApplication::setOrganizationName("sortie");
    QApplication::setApplicationName("sortie");
    QApplication::setApplicationDisplayName("Sortie");
    QApplication::setApplicationVersion(SORTIE_VERSION);
    QApplication::setDesktopFileName("sortie");
    QApplication::setWindowIcon(QIcon(QPixmap::fromImage(sortie::spriteImage("host/icon", {64, 64}))));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    return launch.run();
}
