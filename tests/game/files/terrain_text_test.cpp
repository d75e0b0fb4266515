#include "game/files/terrain/terrain_text.h"
#include "tests/game/files/refusal.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QRegularExpression>

using namespace sortie;

class TerrainTextTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) { return test::dataPath("terrain/" + name); }
    static QByteArray written(const LevelFile& file, LevelForm form) {
        return levelFileToBytes(file.level, file.kept, form);
    }
    static LevelFile rewritten(const LevelFile& file, LevelForm form) {
        return levelFileFromBytes(written(file, form), {});
    }
    static QString rowsIn(const QString& text) { return rowsToText(parsePasted(text).level); }

private slots:
    void everyFormReadsAsTheCleanLevel() {
        const QFileInfoList files = QDir(sample("same")).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 10);
        for (const QFileInfo& path : files) {
            const LevelFile file = readLevelFile(path.filePath());
            QCOMPARE(levelToText(file.level).toUtf8(), test::bytesOf(sample("clean.txt")));
            QCOMPARE(formatScript(file.level).toUtf8(), test::bytesOf(sample("clean.js")));
            for (const LevelForm form : {LevelForm::Script, LevelForm::Plain})
                QVERIFY2(rewritten(file, form).level == file.level, qPrintable(path.fileName()));
        }
    }

    void badSamplesAreRefusedWithFileCauseAndPlace() {
        VERIFY_REFUSED(readLevelFile(sample("refused/empty.txt")), "empty.txt: There are no rows");
        VERIFY_REFUSED(readLevelFile(sample("refused/prose.txt")), "prose.txt: There are no rows");
        VERIFY_REFUSED(readLevelFile(sample("refused/string-never-ends.js")), "line 1, column 17: The string");
        VERIFY_REFUSED(readLevelFile(sample("refused/tab-line-5-column-2.txt")), "line 5, column 2: There is a tab");
        VERIFY_REFUSED(readLevelFile(sample("missing.txt")), "missing.txt: Cannot read");
        VERIFY_REFUSED(readLevelFile(sample("same")), "same: Cannot read");
    }

    void otherEncodingsMustBeNamed() {
        const QString path = sample("refused/shift-jis-without-encoding-option.js");
        const Level clean = readLevelFile(sample("clean.txt")).level;
        QVERIFY_THROWS_EXCEPTION(EncodingError, readLevelFile(path));
        QVERIFY(readLevelFile(path, "Shift_JIS").level == clean);
        QVERIFY(readLevelFile(sample("same/utf-16.txt"), "Shift_JIS").level == clean);
        VERIFY_REFUSED(readLevelFile(path, "Martian"), "Martian");
        VERIFY_REFUSED(levelFileFromBytes("MM\nM\xe2\x96", {}), "line 2, column 2");
        QVERIFY_THROWS_EXCEPTION(EncodingError, levelFileFromBytes("MM\x81", {}, "Shift_JIS"));
        VERIFY_REFUSED(levelFileFromBytes("MM\x81 M\nM\nM", {}, "Shift_JIS"), "line 1, column 3");
        VERIFY_REFUSED(levelFileFromBytes("M\nM\xff\nM", {}, "Shift_JIS"), "line 2, column 2");
    }

    void typedTextReads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rows");
        QTest::newRow("CR and ragged") << "■\r■■\r" << "■　\n■■\n";
        QTest::newRow("look-alikes") << "mｆBu7◯〇\u00a0■\ufe0f▲\U000e0100" << "ＭＦＢＵ７○○　■▲\n";
        QTest::newRow("one unknown kind is a row") << "x■x\n😀" << "x■x\n😀　　\n";
        QTest::newRow("comments") << "# a\n// b\n1234567890\n■\n\n#" << "■\n";
        QTest::newRow("escapes") << R"(var terrain = '\u25a0\x4d\u{1F600}\r\n\$\'';)" << "■Ｍ😀\n$'　\n";
        QTest::newRow("brackets") << "let a = 1, terrain = ('■\\n' + // top\n [`M`, 'F',].join(\"\\n\"))"
                                  << "■\nＭ\nＦ\n";
        QTest::newRow("decoys") << "/* const terrain = 'B' */ x = /[`'/]/; y = `${'`'} var terrain = 'B'`;\n"
                                   "function f() { let terrain = 'B'; }\nexport const terrain = '■'\nf()"
                                << "■\n";
        QTest::newRow("compared") << "let terrain = '■'; terrain == x; f = terrain => 1; a.terrain = 2;" << "■\n";
        QTest::newRow("stray spaces among comments") << " \n// a\n\t\nMy Cave\n  \nby Jo\n■" << "■\n";
        QTest::newRow("narrow sky above ornaments") << "  \nxy" << "　　\nxy\n";
        QTest::newRow("octal") << R"(var terrain = "■\012\115\12\1062";)" << "■　\nＭ　\nＦ２\n";
        QTest::newRow("line separators") << "// a\u2028let terrain = '■\\\u2029▲'\u2028go()" << "■▲\n";
        QTest::newRow("divisions") << "x = i++/2, y = `/`; z = a.in / 2, q = `/`; const terrain = '■';" << "■\n";
        QTest::newRow("expressions") << "if (x) /`/.test(y); typeof /`/; const terrain = '■';" << "■\n";
        QTest::newRow("other variables") << "let terrain = '■'; { let terrain = ''; terrain += 'x'; }\n"
                                            "for (let terrain of a) { terrain += 'x'; }"
                                         << "■\n";
        QTest::newRow("in Markdown") << "It's (here:\n```js\nconst terrain = `\n■\n`\n```\nterrain = fun" << "■\n";
        QTest::newRow("only in a function") << "(() => { const terrain = '■'; })();" << "■\n";
    }
    void typedTextReads() {
        QFETCH(QString, text);
        QFETCH(QString, rows);
        QCOMPARE(rowsIn(text), rows);
    }

    void aDecoratedTopRowIsNoTitle() {
        const QString ornaments = "　☁　　★　\n";
        const Level level = levelFromText(ornaments + QString("■\n").repeated(15));
        QCOMPARE(level.at({1, 0}), Glyph{U'☁'});
        QCOMPARE(level.at({0, 15}), Glyph::Ground);
        QVERIFY(rewritten({level}, LevelForm::Plain).level == level);
        QCOMPARE(levelFromText(ornaments + QString("■\n").repeated(16)).at({0, 0}), Glyph::Ground);
        QCOMPARE(levelFromText("My first draft\n" + QString("■\n").repeated(15)).at({0, 0}), Glyph::Ground);
    }

    void wavesMayBeSingular() {
        QCOMPARE(levelFromText("// stage 1: ufo fireball\n■").settings.waves[0], (Waves{false, true, true}));
    }

    void badTextIsRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("substitution") << "const terrain = `\n😀${x}`" << "line 2, column 2: “${”";
        QTest::newRow("tab in a piece") << "let terrain = '■\\n'\n + '■\\t■'" << "line 2, column 6: There is a tab";
        QTest::newRow("tab in an array") << "let terrain = ['■',\n'■\t■'].join('\\n')"
                                         << "line 2, column 3: There is a tab";
        QTest::newRow("quote never ends") << "let terrain = '■\n';" << "line 1, column 15: The string";
        QTest::newRow("variable") << "let terrain = '■' + more;" << "line 1, column 21: Only strings";
        QTest::newRow("method") << "let terrain = '■'\n.repeat(9);" << "line 2, column 1: Only strings";
        QTest::newRow("added to") << "let terrain = '■';\nterrain += '■';" << "line 2, column 1: “terrain” is changed";
        QTest::newRow("reassigned") << "let terrain = '■';\nterrain = '▲';" << "line 2, column 1: “terrain” is changed";
        QTest::newRow("other name") << "const course = `\n■■\n`;" << "line 1, column 1: This looks like JavaScript";
        QTest::newRow("redeclared") << "var terrain = '■';\n{ var terrain = '▲'; }" << "line 2, column 7: “terrain” is";
        QTest::newRow("octal in a template") << "let terrain = `\\012`;" << "column 16: This escape";
        QTest::newRow("bad escape") << "let terrain = '\\u12';" << "column 16: This escape";
        QTest::newRow("half a character") << "let terrain = '\\ud83d';" << "half of a character";
        QTest::newRow("nine unknown kinds") << "■■■■■■■■■\nαβγδεζηθι" << "line 2, column 9: There are over 8 kinds";
        QTest::newRow("wide") << QString(maxColumns + 1, u'■') << "line 1, column 100001";
        QTest::newRow("high") << QString("■\n").repeated(maxRows + 1) << "line 65, column 1";
    }
    void badTextIsRefused() {
        QFETCH(QString, text);
        QFETCH(QString, words);
        VERIFY_REFUSED(levelFromText(text), words);
    }

    void theLimitsThemselvesAreAllowed() {
        QCOMPARE(levelFromText(QString(maxColumns, u'■')).columns(), maxColumns);
        QCOMPARE(levelFromText(QString("■\n").repeated(maxRows)).rows(), maxRows);
        QCOMPARE(levelFromText("■■■■■■■■\nαβγδεζηθ").at({7, 1}), Glyph{U'θ'});
        VERIFY_REFUSED(written({test::levelEndingWith({U"acdeghijk"})}, LevelForm::Plain), "over 8 kinds");
    }

    void onlyChangedSettingsAreWritten() {
        const Level level =
            levelFromText("//Name：Pigeon Run\n// stage 2: ufos\n// stage ４: Launch, fireballs\n// stage 1: calm\n■");
        QVERIFY(formatScript(level).startsWith(
            "// name: Pigeon Run\n// stage 1: calm\n// stage 4: launch fireballs\nconst terrain = `\n■\n　\n"));
    }

    void codeAndCommentsSurviveASave() {
        const QString path = sample("same/other-code.js");
        const LevelFile code = readLevelFile(path);
        QCOMPARE(written(code, LevelForm::Script), test::bytesOf(path));
        QCOMPARE(written(code, LevelForm::Plain), test::bytesOf(sample("clean.txt")));

        const LevelFile title = parseTerrain("My first draft\n\n# to do\n// stage 9: hard\n■");
        QVERIFY(formatPlain(title.level, title.kept).startsWith("My first draft\n\n# to do\n// stage 9: hard\n■\n"));
        QVERIFY(formatScript(title.level, title.kept)
                    .startsWith("// My first draft\n\n// # to do\n// stage 9: hard\nconst"));

        const LevelFile inner =
            parseTerrain("#!/bin/node\n// name: A\nvar terrain = ['■', // ground\n].join('\\n');\ngo();");
        QVERIFY(
            formatScript(inner.level, inner.kept).startsWith("#!/bin/node\n// name: A\n// ground\nvar terrain = `"));
    }

    void aCommentNeverBecomesASettingOrCode() {
        LevelFile file =
            parseTerrain("// author: Ann\n// author: Bo\n// js: boom(); const terrain = ``;\nconst terrain = '■';");
        QCOMPARE(file.level.settings.author, "Ann");
        file.level.settings.author.clear();
        const LevelFile again = rewritten(file, LevelForm::Plain);
        QCOMPARE(again.level.settings.author, "");
        QVERIFY(again.kept.comments.contains("Bo"));
        QCOMPARE(again.kept.codeBefore, "");
        QVERIFY(!written(parseTerrain("# a\u2028boom()\n■"), LevelForm::Script).contains("\u2028"));
    }

    void hostileNamesAndCellsReadBackEqual() {
        const std::array names{"`; boom(); `", "a\nboom()", "a\u2028boom()", "*/ ${x} \\", " edge ",
                               "\"quoted\"",   "\"a\\n\"",  "%1 %2",         "\r\t\x01😀", "const terrain = `■`"};
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            LevelFile file{
                test::jumbledLevel(1 + seed % 9, seed, seed % 2 == 0 ? U"`${\\/*#\u2028" : U"😀\ufeff<'\"/\x01")};
            file.level.settings.name = names[seed % names.size()];
            file.level.settings.author = seed % 3 == 0 ? "" : names[seed / 3 % names.size()];
            QVERIFY(rewritten(file, LevelForm::Script).level == file.level);
            QVERIFY(rewritten(file, LevelForm::Plain).level == file.level);
            const QString head = formatScript(file.level).section("\nconst terrain = `\n", 0, 0);
            QCOMPARE(head.count(QRegularExpression("[\n\r\u2028\u2029]")), seed % 3 == 0 ? 0 : 1);

            file.level.settings = {};
            QVERIFY(rewritten(file, LevelForm::Plain).level == file.level);
            file.level.resize(file.level.columns(), 1 + static_cast<int>(seed % 5));
            QVERIFY(parsePasted(rowsToText(file.level)).level == file.level);
        }
    }
};

SORTIE_TEST(TerrainTextTest)
#include "terrain_text_test.moc"
