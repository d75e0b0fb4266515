#include "tests/support/test_support.h"
#include "tests/translations/catalogue.h"
#include "translations/language.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class CatalogueTest : public QObject {
    Q_OBJECT

    static QStringList breaking(const std::function<bool(const Message&)>& rule, const QList<Message>& messages) {
        QStringList faults;
        for (const Message& message : messages)
            if (!rule(message))
                faults.append(message.context + ": " + message.source);
        return faults;
    }

    QList<Message> m_messages = readCatalogue(japaneseCatalogue);

private slots:
    void initTestCase() { QVERIFY(!m_messages.isEmpty()); }

    /// If this fails, see docs/translating.md.
    void everyStringInTheSourcesIsTranslated() {
        const QTemporaryDir folder;
        const QString refreshed = folder.filePath("sortie_ja.ts");
        QVERIFY(QFile::copy(japaneseCatalogue, refreshed));
        QProcess lupdate;
        lupdate.setWorkingDirectory(SORTIE_SOURCE_DIR);
        lupdate.start(SORTIE_LUPDATE, QString(SORTIE_LUPDATE_ARGUMENTS).split(' ') << "-ts" << refreshed);
        QVERIFY(lupdate.waitForFinished());
        QCOMPARE(lupdate.exitCode(), 0);
        // It warns of each tr() whose context at run time would differ from the one that it records.
        QCOMPARE(lupdate.readAllStandardError(), "");

        const QList<Message> found = readCatalogue(refreshed);
        verifyNone(breaking([](const Message& message) { return !message.translation.isEmpty(); }, found));
        QVERIFY2(found.size() == m_messages.size(), "The catalogue and the sources have different strings.");
    }

    void placeholdersOptionsAndEllipsesAreKept() {
        const QRegularExpression kept(R"(%L?\d|--[a-z]+|\*\.[a-z]+|…$)");
        verifyNone(breaking(
            [&](const Message& message) {
                return matchesIn(message.source, kept) == matchesIn(message.translation, kept);
            },
            m_messages));
    }

    /// So the keys are the same in both languages, and clash in neither.
    void mnemonicsKeepTheirLetter() {
        const QRegularExpression english("(?<=&)[A-Z]");
        const QRegularExpression japanese(R"((?<=\(&)[A-Z](?=\)[…:]?$))");
        verifyNone(breaking(
            [&](const Message& message) {
                return matchesIn(message.source.toUpper(), english) == matchesIn(message.translation, japanese);
            },
            m_messages));
    }

    void noSentenceIsLeftInEnglish() {
        const QRegularExpression words("[a-z] [a-z]");
        verifyNone(breaking(
            [&](const Message& message) { return !message.source.contains(words) || hasJapanese(message.translation); },
            m_messages));
    }

    void theProgramCarriesTheCatalogue() {
        setLanguage("ja");
        verifyNone(breaking(
            [](const Message& message) {
                return QCoreApplication::translate(qUtf8Printable(message.context), qUtf8Printable(message.source)) ==
                       message.translation;
            },
            m_messages));
    }
};

SORTIE_TEST(CatalogueTest)
#include "catalogue_test.moc"
