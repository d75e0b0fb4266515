#include "game/files/terrain/terrain_text.h"
#include "tests/game/files/refusal.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QRegularExpression>

using namespace sortie;

/// Levels as mail, listings and joined files leave them.
class MarginsTest : public QObject {
    Q_OBJECT

    using Dress = std::function<QString(const QString& line, int number)>;

    static Level clean() { return readLevelFile(test::dataPath("terrain/clean.txt")).level; }
    static QString halfWidth(const QString& text) { return text.normalized(QString::NormalizationForm_KC); }
    static QString trimmed(QString text) { return text.replace(QRegularExpression("[ 　]+\n"), "\n"); }
    static QString dressed(const QString& text, const Dress& dress) {
        QString lines;
        int number = 0;
        for (const QString& line : text.chopped(1).split(u'\n'))
            lines += dress(line, ++number) + u'\n';
        return lines;
    }
    static Dress between(const QString& left, const QString& right = {}) {
        return [=](const QString& line, int) { return QString(left + line + right); };
    }
    static Dress numbered(const char* format) {
        return [=](const QString& line, int number) { return QString(QString::asprintf(format, number) + line); };
    }

private slots:
    void rowsReadAsTheCleanOnes_data() {
        QTest::addColumn<QString>("text");
        const QString rows = rowsToText(clean());
        const std::initializer_list<std::pair<const char*, Dress>> dresses{
            {"quoted", between("> ")},
            {"quoted twice", between("> > ")},
            {"quoted tightly", between(">> ")},
            {"right-aligned", numbered("%2d ")},
            {"left-aligned", numbered("%-2d ")},
            {"unaligned", numbered("%d ")},
            {"zeros", numbered("%02d")},
            {"colon", numbered("%d: ")},
            {"dot", numbered("%d. ")},
            {"listing", numbered("%6d\t")},
            {"gutter", numbered("%3d | ")},
            {"from the ground", [](const QString& line, int at) { return QString::asprintf("%2d ", 16 - at) + line; }},
            {"spaced borders", between("| ", " |")},
            {"all at once", [](const QString& line, int at) { return QString::asprintf("> %2d |", at) + line + '|'; }}};
        for (const auto& [name, dress] : dresses) {
            QTest::addRow("%s", name) << dressed(rows, dress);
            QTest::addRow("%s, half-width", name) << dressed(halfWidth(rows), dress);
            QTest::addRow("%s, trimmed", name) << trimmed(dressed(rows, dress));
            QTest::addRow("%s, in a letter", name) << "Jo wrote:\n" + dressed(rows, dress) + "\nThanks!\n";
        }
        const QString lid = '+' + QString(clean().columns(), u'-') + "+\n";
        QTest::newRow("borders") << dressed(halfWidth(rows), between("|", "|"));
        QTest::newRow("box") << lid + dressed(halfWidth(rows), between("|", "|")) + lid;
    }
    void rowsReadAsTheCleanOnes() {
        QFETCH(const QString, text);
        const LevelFile file = parseTerrain(text);
        QCOMPARE(levelToText(file.level), levelToText(clean()));
        QVERIFY(!file.notes.empty() && std::string_view(file.notes.front().source).ends_with("are left out."));
        const LevelFile saved = parseTerrain(formatPlain(file.level, file.kept));
        QVERIFY(saved.level == clean() && saved.notes.empty());
    }

    void settingsAndScriptsMayBeQuotedOrListedToo() {
        Level level = clean();
        level.settings.wide = true;
        for (const QString& text : {formatPlain(level), formatScript(level)})
            for (const Dress& dress : {between("> "), numbered("%6d\t")})
                QVERIFY(levelFromText(dressed(text, dress)) == level);
    }

    void whatSortieCouldHaveWrittenKeepsEveryCellAndSaysSo() {
        for (const QString& margin : {QString("|"), QString(">"), QString(">　")}) {
            const QString rows = dressed(rowsToText(clean()), between(margin));
            for (const QString& text :
                 {rows, QString(rows + "\nby Jo\n"), QString("const terrain = `\n" + rows + "`;\n")}) {
                const LevelFile file = parseTerrain(text);
                QCOMPARE(file.level.columns(), clean().columns() + margin.size());
                QVERIFY(file.notes.size() == 1 &&
                        std::string_view(file.notes.front().source).starts_with("The quote marks, numbers or border"));
                const LevelFile saved = parseTerrain(formatPlain(file.level, file.kept));
                QVERIFY(saved.level == file.level && saved.notes.empty());
            }
        }
        const QString quoted = dressed(rowsToText(clean()), between("> "));
        QCOMPARE(levelFromText(formatPlain(Level(5), {{}, {}, {}, quoted})).columns(), 5);
    }

    void markersInTheFirstColumnAreNoRowNumbers() {
        QCOMPARE(levelFromText("1■■\n2■■\n3■■\n").at({0, 1}), Glyph{U'２'});
    }

    void aRefusalNamesThePlaceInTheFile() {
        VERIFY_REFUSED(parseTerrain("> ■■■■\n> ■\t■■\n"), "line 2, column 4: There is a tab");
        const QString startsLater = halfWidth(rowsToText(clean())).replace("1 ", " 1");
        VERIFY_REFUSED(parseTerrain(trimmed(dressed(startsLater, numbered("%d ")))), "The row numbers differ in width");
    }

    void aBomInMidFileIsNoCell() {
        Level level = clean();
        level.settings = {"A", "B"};
        const QString bom(QChar::ByteOrderMark);
        for (const QString& text : {formatPlain(level), formatScript(level), halfWidth(formatPlain(level))}) {
            for (qsizetype at = text.indexOf(u'\n'); at >= 0; at = text.indexOf(u'\n', at + 1)) {
                const LevelFile file = parseTerrain(QString(text).insert(at + 1, bom));
                QVERIFY2(file.level == level && file.notes.empty(), qPrintable(text.left(at)));
            }
            QVERIFY(levelFromText(QString(text).insert(text.indexOf(u'▲'), bom)) == level);
        }
        level.set({0, 3}, Glyph{U'\ufeff'});
        for (const QString& text : {formatPlain(level), formatScript(level)})
            QVERIFY(levelFromText(text) == level);
    }
};

SORTIE_TEST(MarginsTest)
#include "margins_test.moc"
