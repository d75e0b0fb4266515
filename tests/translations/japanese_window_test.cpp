#include "game/catalog.h"
#include "tests/app/window/window_driver.h"
#include "tests/translations/catalogue.h"
#include "tests/translations/shown_texts.h"
#include "translations/language.h"

#include <QPointer>
#include <QTimer>
#include <QTranslator>

#include <mutex>

using namespace sortie;
using namespace sortie::test;

/// Installed first and so asked last: it hears of each text that no catalogue has under the context asked for.
class MissRecorder : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*comment*/, int /*n*/) const override {
        // Qt's own gaps are not Sortie's.
        if (currentLanguage() == "ja" && !QByteArray(context).startsWith('Q')) {
            const std::scoped_lock lock(m_mutex);
            m_misses.append(QString("%1: %2").arg(context, source));
        }
        return {};
    }
    QStringList takeMisses() {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_misses, {});
    }

private:
    mutable std::mutex m_mutex;
    mutable QStringList m_misses;
};

namespace {

void switchTo(WindowDriver& app, const QString& language) {
    app.preferences.change([&](Preferences& p) { p.language = language; });
    QCoreApplication::processEvents();
}

/// Empty if the action opens no dialog. The dialog is cancelled.
QStringList textsOfDialog(QAction& action) {
    QStringList texts;
    const auto readAndCancel = [&] {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QDialog*>(window); dialog != nullptr && dialog->isVisible()) {
                texts += shownTexts(*dialog);
                dialog->reject();
            }
        }
    };
    QTimer whileModal;
    QObject::connect(&whileModal, &QTimer::timeout, readAndCancel);
    whileModal.start(1);
    action.trigger();
    readAndCancel();
    return texts;
}

} // namespace

class JapaneseWindowTest : public QObject {
    Q_OBJECT

    /// Those with a Latin word that is neither a key's name nor one that the Japanese keeps, such as "Tiled".
    QStringList inEnglish(const QStringList& texts) const {
        QStringList faults;
        for (const QString& text : texts)
            for (const QString& word : matchesIn(text, m_word))
                if (!m_keptWords.contains(word))
                    faults.append(word + " in: " + text.left(200));
        return faults;
    }

    QRegularExpression m_word{R"((?<![.\w])[A-Za-z]{2,})"};
    QStringList m_keptWords{"English", "Del", "Ins", "Tab", "Start", "Back", "Pause", "OK"};
    MissRecorder m_recorder;

private slots:
    void initTestCase() {
        QCoreApplication::installTranslator(&m_recorder);
        for (const Message& message : readCatalogue(japaneseCatalogue))
            m_keptWords += matchesIn(message.translation, m_word);
    }
    void init() { WindowDriver::forgetSettingsAndScores(); }
    void cleanup() { verifyNone(m_recorder.takeMisses()); }

    void theWindowFollowsASwitchAndComesBack() {
        WindowDriver app;
        app.window.showEditor();
        app.trigger("insert-columns");
        QTRY_VERIFY_WITH_TIMEOUT(shownTexts(app.window).contains("Clearable"), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(!shownTexts(app.window).filter("Tightest fuel:").isEmpty(), 60'000);
        const QStringList english = shownTexts(app.window);
        QVERIFY(inEnglish(english).size() > 100);

        switchTo(app, "ja");
        const QStringList japanese = shownTexts(app.window);
        QVERIFY(japanese.contains("ファイル(&F)"));
        verifyNone(inEnglish(japanese));
        verifyNone(japanese.filter(QRegularExpression(R"([^ ]\([A-Z]\))")));

        switchTo(app, "en");
        verifyNone(shownTexts(app.window).filter(QRegularExpression("[ぁ-ヶ一-龠]")));
        // The simulated players' figures may come in during a switch, until they are all there.
        const auto comesBackAsItWas = [&] {
            const QStringList before = shownTexts(app.window);
            switchTo(app, "ja");
            switchTo(app, "en");
            return shownTexts(app.window) == before;
        };
        QVERIFY(QTest::qWaitFor(comesBackAsItWas, 60'000));
    }

    void everyDialogIsJapanese() {
        WindowDriver app;
        app.host().act(&Flow::play, *allGames().front(), Setup{.level = app.document().snapshot()}, Exit::ToTitle);
        app.window.showEditor();
        app.trigger("insert-columns");
        switchTo(app, "ja");
        const QStringList asking{"about", "helpControls", "shortcuts", "quit"};
        QList<QPointer<QAction>> openers;
        // A repair asks in its panel.
        for (QAction* action : app.actions())
            if ((action->text().endsWith("…") && action->objectName() != "repair") ||
                asking.contains(action->objectName()))
                openers.append(action);

        QStringList texts;
        for (const QPointer<QAction>& action : openers) {
            app.window.showEditor();
            app.trigger("select-all");
            const QStringList shown = action ? textsOfDialog(*action) : QStringList();
            QVERIFY2(!action || !shown.isEmpty(), qUtf8Printable(action->text()));
            texts += shown;
        }
        verifyNone(inEnglish(texts));
        for (const char* fromQt : {"キャンセル", "ファイル名(&N):"})
            QVERIFY2(texts.contains(fromQt), fromQt);
    }

    void theSettingsFollowTheirOwnSwitch() {
        WindowDriver app;
        QVERIFY(app.answering([&] { app.trigger("settings"); },
                              [&](QDialog& dialog) {
                                  switchTo(app, "ja");
                                  verifyNone(inEnglish(shownTexts(dialog)));
                                  dialog.reject();
                              }));
    }

    /// The games paint their texts, so only the recorder sees them.
    void everyGameFindsItsTexts() {
        WindowDriver app;
        switchTo(app, "ja");
        for (const GameInfo* game : allGames()) {
            app.window.arcade().showGame(*game);
            QVERIFY(hasJapanese(app.window.windowTitle()));
            app.window.grab();
            app.window.arcade().start();
            app.host().advance(30);
            app.host().setPaused(true);
            app.window.grab();
        }
    }
};

SORTIE_TEST(JapaneseWindowTest)
#include "japanese_window_test.moc"
