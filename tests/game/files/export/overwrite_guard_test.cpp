#include "game/files/export/level_export.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sortie;
using test::bytesOf;

class OverwriteGuardTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const Level m_level = test::levelEndingWith({U"１Ｍ鳩■"});

    QString put(const QString& name, const QByteArray& bytes) const {
        return test::writeBytes(m_folder.filePath(name), bytes);
    }
    QString literal() const { return "`\n" + formatPlain(m_level) + '`'; }
    QByteArray ownMap() const {
        QFile::remove(m_folder.filePath("own.tmx"));
        return exportLevel(m_folder.filePath("own.tmx"), m_level)->bytes;
    }

    const QString settingsEnd = "// the level's settings end here\n";

private slots:
    void aScriptKeepsEveryOtherByte_data() {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<bool>("bom");
        QTest::addColumn<QString>("lineEnd");
        QTest::newRow("plain") << QByteArray("UTF-8") << false << "\n";
        QTest::newRow("Notepad") << QByteArray("UTF-8") << true << "\r\n";
        QTest::newRow("CR") << QByteArray("UTF-8") << false << "\r";
        QTest::newRow("UTF-16") << QByteArray("UTF-16BE") << true << "\r\n";
        QTest::newRow("Shift_JIS") << QByteArray("Shift_JIS") << false << "\r\n";
    }
    void aScriptKeepsEveryOtherByte() {
        QFETCH(const QByteArray, encoding);
        QFETCH(const bool, bom);
        QFETCH(const QString, lineEnd);
        const auto script = [&](const QString& settings, const QString& value, const QString& top = {}) -> QByteArray {
            QString text =
                "#!/bin/node\n" + top + "\n/* 表 */\n" + settings + "let a = `x`,\n\tterrain=" + value + " ;\n\nrun()";
            text.replace(u'\n', lineEnd).append(" // mixed\n\r\n ").prepend(bom ? QString(QChar::ByteOrderMark) : "");
            return QStringEncoder(encoding.constData()).encode(text);
        };
        const QString path =
            put("game.js", script("//Name：Old\n // stage 1: calm\n//author:Ann\n", "['1', 'MM'].join('\\n')"));
        Level level = m_level;
        level.settings = {"新", "Ann"};
        level.settings.waves[1] = {};
        const ExportOptions options{{"// theirs\n", "theirs();\nvar terrain = ", ";\n"}, 1, {}, encoding};
        for (int time = 0; time < 3; ++time) {
            exportLevel(path, level, options);
            QCOMPARE(bytesOf(path),
                     script("//Name：Old\n//author:Ann\n", literal(), "// name: 新\n// stage 2: calm\n" + settingsEnd));
        }
    }

    void commentsAreKeptToo_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("licence") << "/* MIT */\nconst terrain = '';" << "/* MIT */\nconst terrain = %1;";
        QTest::newRow("between") << "var terrain = '1' + // top\n'M';" << "var terrain = // top\n%1;";
        QTest::newRow("bad rows") << "go();var terrain='\t'" << "go();var terrain=%1";
        QTest::newRow("doubled key") << "// name: A\n// name: B\nlet terrain=''"
                                     << "// name:\n" + settingsEnd + "// name: A\n// name: B\nlet terrain=%1";
        QTest::newRow("key in a block") << "// name: A\nf({\n// name: B\n});\nlet terrain=''"
                                        << "// name:\n" + settingsEnd +
                                               "// name: A\nf({\n// name: B\n});\nlet terrain=%1";
        QTest::newRow("only a level") << "// name: A\r\nvar terrain = '1'" << "const terrain = %1;\n";
        QTest::newRow("plain rows") << "１Ｍ\n■■\n" << "const terrain = %1;\n";
    }
    void commentsAreKeptToo() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QCOMPARE(exportLevel(put("a.js", before.toUtf8()), m_level)->bytes, after.arg(literal()).toUtf8());
    }

    void aScriptsOwnNameAndAuthorOutliveEveryExport() {
        const QString own =
            "// name: My Game\n// author: Ann\n// author: Bob\n// description: Shoot.\ngo();\nlet terrain = ";
        const QString path = put("game.js", (own + "'';").toUtf8());
        Level level = m_level;
        for (const char* name : {"My Game", "Caves", "Deep Caves"}) {
            level.settings.name = name;
            exportLevel(path, level);
            QVERIFY(readLevelFile(path).level.settings == level.settings);
        }
        QCOMPARE(bytesOf(path),
                 QString("// author:\n// description:\n// name: Deep Caves\n" + settingsEnd + own + literal() + ';')
                     .toUtf8());
    }

    void renamingALevelInItsOwnScriptReplacesTheName() {
        const QString path = put("game.js", "// name: Old\ngo();\nlet terrain = '■';");
        LevelFile file = readLevelFile(path);
        for (const char* name : {"New", "Newer"}) {
            file.level.settings.name = name;
            file.kept = exportLevel(path, file.level, {file.kept}).value().keptScript.value();
            QVERIFY(bytesOf(path).startsWith("// name: " + QByteArray(name) + "\ngo();"));
        }
    }

    void settingsComeAndGoInsideAFence() {
        const auto page = [&](const QString& settings) {
            return QString("# Game\n```js\n" + settings + "let terrain = " + literal() + ";\n```\n").toUtf8();
        };
        const QString path = put("page.txt", page(""));
        Level wide = m_level;
        wide.settings.wide = true;
        QCOMPARE(exportLevel(path, wide)->bytes, page("// rules: wide\n"));
        QCOMPARE(exportLevel(path, m_level)->bytes, page(""));
    }

    void aNoteThatLooksLikeCodeDoesNotStopASave() {
        const QString path = put("a.txt", (formatPlain(m_level) + "\nlet speed = 3\n").toUtf8());
        QVERIFY(exportLevel(path, m_level, {readLevelFile(path).kept})->bytes.endsWith("let speed = 3\n"));
    }

    void cellsThatTheEncodingLacksBecomeEscapes() {
        const QString path = put("a.js", "// caf\xe9\nvar terrain = '';");
        QVERIFY(exportLevel(path, m_level, {.encoding = "windows-1252"})->bytes.startsWith("// caf\xe9\nvar"));
        QVERIFY(readLevelFile(path, "windows-1252").level == m_level);
    }

    void aScriptIsKnownByItsContent() {
        QVERIFY(exportLevel(put("a.txt", "go();\nvar terrain = '';"), m_level)->bytes.startsWith("go();\nvar"));
        QCOMPARE(exportLevel(put("a.txt", "Dear diary;"), m_level)->bytes, formatPlain(m_level).toUtf8());
    }

    void aRefusalNamesTheLossAndForceGoesAhead_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& words) {
            static int count = 0;
            QTest::addRow("%d %s", ++count, name) << name << bytes << words;
        };
        row("a.js", "function draw() {\n}\n", "declares no “terrain”");
        row("a.js", "// const terrain = ``;\nx", "declares no “terrain”");
        row("a.js", "const terrain = load();", "cannot be replaced");
        row("a.js", "let terrain = '1';\nterrain += 'M';", "cannot be replaced");
        row("a.js", "go();\nconst terrain = `1", "never ends");
        row("a.js", "go('\xe9');\nconst terrain = '';", "encoding");
        for (const char* name : {"a.txt", "a.tmx", "a.png"})
            for (const char* code : {"function draw() {\n}\n", "// mine\r\nexport const map = `\r\n1\r\n`;"})
                row(name, code, "code");
        for (const char* name : {"a.tmx", "a.png"}) {
            row(name, "go();\nconst terrain = '1';", "code or comments");
            row(name, "// my notes\n1M\n", "code or comments");
        }
        row("a.tmx", R"({"layers": [], "tilesets": []})", "JSON");
        const QByteArray castle = bytesOf(test::dataPath("overwriting/castle.tmx"));
        for (const char* name : {"a.tmx", "a.txt", "a.js", "a.png"})
            row(name, castle, "the object layer “notes”");
        row("a.tmx", castle.left(900), "cannot be read");
        for (const char* lost : {"my-art.png", "backgroundcolor", "type=“rock”", "name=“Cave”", "opacity", "tintcolor",
                                 "locked", "parallaxx"})
            row("a.tmx", bytesOf(test::dataPath("overwriting/attrs.tmx")), QString::fromUtf8(lost));

        const auto edited = [&](const char* old, const char* now, const QString& words) {
            row("a.tmx", ownMap().replace(old, now), words);
        };
        edited("<map ", "<map someday='1' ", "someday");
        edited("</map>", "<someday/></map>", "<someday>");
        edited("</map>", "</map><!-- mine -->", "comments");
        edited("</map>", "<layer name='Terrain'/></map>", "the tile layer");
        edited("</map>", "<tileset firstgid='99' source='b.tsx'/></map>", "b.tsx");
        edited("name=\"author\"", "name='music'", "the property “music”");
        edited("</tile>", "<animation/></tile>", "<animation>");
        edited("</layer>", "<properties><property name='name' value='x'/></properties></layer>", "<properties>");
        edited("infinite=\"0\"", "infinite='1'", "infinite");
        for (const char* name : {"a.tmx", "a.txt", "a.png"})
            row(name, ownMap().replace("own-tiles", "art").replace("鳩", "x"), "art.png");
    }
    void aRefusalNamesTheLossAndForceGoesAhead() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, words);
        const QTemporaryDir folder;
        const QString path = test::writeBytes(folder.filePath(name), bytes);
        try {
            exportLevel(path, m_level);
            QFAIL("not refused");
        } catch (const WouldLose& refusal) {
            QVERIFY2(refusal.message().contains(words), qPrintable(refusal.message()));
        }
        QCOMPARE(bytesOf(path), bytes);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), {name});
        exportLevel(path, m_level, {.force = true});
        QVERIFY(name.endsWith(".png") ? !QImage(path).isNull() : readLevelFile(path).level == m_level);
    }

    void theMapsOfRelease1CanBeWrittenOver() {
        const QFileInfoList maps = QDir(test::dataPath("release-1.0/levels")).entryInfoList({"*.tmx"});
        QVERIFY(!maps.isEmpty());
        for (const QFileInfo& map : maps) {
            const QString path = put("old.tmx", bytesOf(map.filePath()));
            exportLevel(path, m_level);
            QVERIFY(readLevelFile(path).level == m_level);
        }
    }

    void aMapKeepsItsPicture() {
        const QByteArray linked = ownMap().replace("own-tiles.png", "../art.png");
        QCOMPARE(exportLevel(put("b.tmx", linked), m_level)->bytes, linked);

        const QString map = m_folder.filePath("own.tmx");
        QImage repainted(m_folder.filePath("own-tiles.png"));
        repainted.fill(Qt::red);
        QVERIFY(repainted.save(m_folder.filePath("own-tiles.png")));
        QVERIFY(exportLevel(map, m_level)->bytes.contains("\"own-tiles.png"));
        QVERIFY(exportLevel(map, test::levelEndingWith({U"x"}))->bytes.contains("own-tiles-2.png"));
        QCOMPARE(QImage(m_folder.filePath("own-tiles-2.png")).pixelColor(5, 5), QColor(Qt::red));
    }
};

SORTIE_TEST(OverwriteGuardTest)
#include "overwrite_guard_test.moc"
