#include "game/desktop/text/translation.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/game/files/refusal.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace sortie;

namespace {

QString notesOf(const LevelFile& file) {
    QStringList notes;
    for (const Phrase& note : file.notes)
        notes << toText(note);
    return notes.join(u'\n');
}

/// Makes up levels, and the ways in which people type and save them.
class Typist {
public:
    explicit Typist(quint32 seed) : m_random(seed) {}

    bool oneIn(int times) { return m_random.bounded(times) == 0; }
    QString anyOf(const QStringList& choices) { return choices[m_random.bounded(static_cast<int>(choices.size()))]; }

    /// Hills with targets on them, and perhaps a ceiling.
    QStringList rows() {
        const int columns = m_random.bounded(20, 60);
        QStringList rows(playRows, QString(columns, u'　'));
        const int ceiling = oneIn(3) ? m_random.bounded(1, 3) : 0;
        int top = 13;
        for (int column = 0; column < columns; ++column) {
            top = std::clamp(top + m_random.bounded(-1, 2), 9, 15);
            for (int row = 0; row < playRows; ++row)
                if (row < ceiling || row >= top)
                    rows[row][column] = u'■';
            if (oneIn(5))
                rows[top - 1][column] = anyOf({"Ｍ", "Ｆ", "▲", "△"}).front();
        }
        rows[m_random.bounded(ceiling, 7)][m_random.bounded(3)] = u'１';
        if (oneIn(3))
            rows[m_random.bounded(ceiling, 7)][m_random.bounded(4, columns)] = anyOf({"Ｕ", "火", "２"}).front();
        return rows;
    }

    QStringList heading(qsizetype columns) {
        QStringList lines;
        for (int parts = m_random.bounded(4); parts > 0; --parts)
            lines += anyOf({"My Level",
                            "My Level\n========",
                            "火山",
                            "第1面",
                            "# Cave",
                            "// a note",
                            "v2",
                            "",
                            "",
                            "  ",
                            "=== Level 1 ===",
                            "★ 洞窟 ★",
                            "```",
                            "```text",
                            "---",
                            "■ = ground, M = missile",
                            "* * *",
                            "########\n# Cave #\n########",
                            "            The Long Way",
                            "2027-01-02",
                            "/* draft */",
                            QString(70, u'-'),
                            QString("1234567890").repeated(6).left(columns),
                            QString("0    5    ").repeated(6).left(columns - 1).trimmed() + " 10"})
                         .split(u'\n');
        return lines;
    }

    QStringList footing() {
        QStringList lines;
        for (int parts = m_random.bounded(3); parts > 0; --parts)
            lines << anyOf({"// TODO: add more fuel", "END", "以上", "# to do", "", "", "\t", "```", "-----", "by Jo",
                            "^ start here", "Ｍ：ミサイル", QString(70, u'=')});
        return lines;
    }

private:
    QRandomGenerator m_random;
};

} // namespace

class TypedTextTest : public QObject {
    Q_OBJECT

    static LevelFile sample(const QString& name) { return readLevelFile(test::dataPath("terrain/" + name)); }
    static QString rowsOf(const LevelFile& file) { return rowsToText(file.level); }
    static QString cleanRows() { return rowsOf(sample("clean.txt")); }

    /// In both forms, the level and the text round it come back, and nothing is in doubt any more.
    static void verifySaves(const LevelFile& file, const QStringList& text = {}) {
        for (const LevelForm form : {LevelForm::Plain, LevelForm::Script}) {
            const QByteArray bytes = levelFileToBytes(file.level, file.kept, form);
            const LevelFile again = levelFileFromBytes(bytes, {});
            QVERIFY2(again.level == file.level && again.notes.empty(), bytes);
            QCOMPARE(levelFileToBytes(again.level, again.kept, form), bytes);
            for (const QString& line : text)
                QVERIFY2(bytes.contains(line.trimmed().toUtf8()), bytes);
        }
    }

private slots:
    void samplesRead_data() {
        QTest::addColumn<QString>("like");
        QTest::addColumn<QString>("note");
        QTest::newRow("cave-blank-after-header.txt") << "typed/cave-clean.txt" << "";
        QTest::newRow("underlined-title.txt") << "clean.txt" << "";
        QTest::newRow("short-title.txt") << "clean.txt" << "";
        QTest::newRow("note-below.txt") << "clean.txt" << "";
        QTest::newRow("script-in-fence.txt") << "clean.txt" << "";
        QTest::newRow("two-levels.txt") << "clean.txt"
                                        << "The file seems to hold two levels. Lines 1 to 16 are read, and the rows "
                                           "from line 22 on are kept as text.";
    }
    void samplesRead() {
        QFETCH(QString, like);
        QFETCH(QString, note);
        const LevelFile file = sample(QString("typed/") + QTest::currentDataTag());
        QCOMPARE(rowsOf(file), rowsOf(sample(like)));
        QCOMPARE(notesOf(file), note);
        verifySaves(file);
    }

    void trimmedSkyKeepsTheGroundAtItsHeight() {
        const LevelFile cave = sample("typed/cave-15-rows.txt");
        QCOMPARE(rowsOf(cave).section(u'\n', 0, 14), rowsOf(sample("typed/cave-clean.txt")).section(u'\n', 0, 14));
        QVERIFY(notesOf(cave).contains("rows of sky: 8 in all, from line 4 on"));
        QVERIFY(notesOf(cave).contains("end in line 16 are fewer than 16"));

        const auto groundRow = [](const QString& text) {
            const Level level = levelFromText(text);
            return std::ranges::find(level.column(0), Glyph::Ground) - level.column(0).begin();
        };
        QCOMPARE(groundRow("// name: A\n" + QString(15, '\n') + "■\n\n"), 15);
        QCOMPARE(groundRow(QString(20'000, '\n') + "■"), 15);
        QCOMPARE(groundRow("const terrain = `" + QString(15, '\n') + "■\n`;"), 14);
        QCOMPARE(groundRow("１\n" + QString(18, '\n') + "■"), 19);
    }

    void otherCharactersMakeRowsToo() {
        QCOMPARE(rowsOf(sample("typed/dots-for-sky.txt")).section(u'\n', -17, -16), "...o........\n....x.......");
        const LevelFile cave = sample("typed/hash-cave.txt");
        QCOMPARE(cave.level.rows(), playRows);
        QCOMPARE(cave.level.at({3, 2}), Glyph::Missile);
        QCOMPARE(cave.level.at({0, 15}), Glyph{U'#'});
        QCOMPARE(notesOf(cave), "Line 1 could be a title or a comment, but is taken for the top row.");
    }

    void doubtsAreNoted_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("rows");
        QTest::addColumn<QString>("note");
        const QString clean = cleanRows();
        const QString bar = QString(clean.indexOf(u'\n'), u'=') + u'\n';
        QTest::newRow("title in glyphs") << "火\n" + clean << 16 << "Line 1 could be a row";
        QTest::newRow("glyphs below") << clean + "\n■■\n" << 16 << "Line 18 could be a row";
        QTest::newRow("bar as wide") << "Title\n" + bar + clean << 17 << "Lines 2 to 18 are taken for 17 rows";
        QTest::newRow("no gap between levels") << clean + clean << 32 << "The second begins in line 17";
        QTest::newRow("title between levels") << "One\n" + clean + "Two\n" + clean << 16 << "Lines 2 to 17 are read";
        QTest::newRow("two in a script") << "let terrain = `\n" + clean + "\n" + clean + "`" << 32
                                         << "begins in line 19";
        QTest::newRow("stray empty line")
            << QString(clean).insert(bar.size(), u'\n') << 16 << "left out, from line 2 on";
        QTest::newRow("indent") << "// a\n\t" + QString(clean).replace("\n", "\n\t") << 16 << "rows from line 2 share";
        QTest::newRow("space after the backtick") << "\nlet terrain = ` \n" + clean + "`" << 17 << "spaces in line 2";
        QTest::newRow("note in a row") << QString(clean).insert(2 * bar.size() - 1, " <- fuel here") << 16
                                       << "The writing in line 2";
        QTest::newRow("two spaces for a cell") << QString(clean).replace("　", "  ") << 16 << "line 5 runs past";
        for (const char* mistyped : {"rules: wid", "stage 3 look: town", "stage 3 rate: 500", "stage 2: ufos and more"})
            QTest::newRow(mistyped) << "// a\n// " + QString(mistyped) + '\n' + clean << 16
                                    << "Line 2 is taken for a comment, since that setting has no such value.";
        QTest::newRow("setting below") << clean + "// rules: wide\n" << 16 << "Line 17 is taken for a comment";
        QTest::newRow("setting below a script")
            << "let terrain = `\n" + clean + "`;\n// stage 1: calm" << 16 << "Line 19 is taken for a comment";
        QTest::newRow("changed by a function")
            << "function f() {}\nlet terrain = `\n" + clean + "`;\nfunction g() { terrain = ''; }" << 16
            << "A function in line 20";
    }
    void doubtsAreNoted() {
        QFETCH(QString, text);
        QFETCH(int, rows);
        QFETCH(QString, note);
        const LevelFile file = parseTerrain(text);
        QCOMPARE(file.level.rows(), rows);
        QVERIFY2(notesOf(file).contains(note), qPrintable(notesOf(file)));
    }

    void proseWithASettingsKeyGivesNoNote() {
        QCOMPARE(notesOf(parseTerrain("// rules: see the manual\n" + cleanRows() + "// author: Jo\n")), "");
    }

    void writingBeyondTheRockMovesNothing() {
        const QString trimmed = cleanRows().replace(QRegularExpression("　+\n"), "\n");
        for (const QString& rows : {cleanRows(), trimmed})
            for (const char* below : {"　　　　　　　↑ここ\n", "　　　　　↑\n", "　\n"}) {
                const LevelFile file = parseTerrain(rows + below);
                QCOMPARE(rowsOf(file), cleanRows());
                QVERIFY(formatPlain(file.level, file.kept).contains(QString(below).trimmed()));
            }
        QCOMPARE(rowsOf(parseTerrain("　\n" + trimmed)), cleanRows());

        const QString cave = "■■■■■■■■■■■■■■■■■■■■■■■■\n１\n■■■■■■■■■■■■■■■■■■■■■■■■\n";
        for (const char* title : {"■■■ 洞窟 ■■■\n", "　　　洞窟\n", "Cave          by Jo\n"})
            QCOMPARE(rowsOf(parseTerrain(title + cave)), rowsOf(parseTerrain(cave)));
    }

    void theTopRowMayHaveLostItsIndent() {
        const QString copied = cleanRows().replace("\n", "\n    ");
        for (const QString& text : {copied, QString("let terrain = `" + copied + "`")}) {
            QCOMPARE(rowsOf(parseTerrain(text)), cleanRows());
            QVERIFY(notesOf(parseTerrain(text)).contains("indent"));
        }
        QCOMPARE(rowsOf(parsePasted("▲　△\n\t■■■\n\t■■■")), "▲　△\n■■■\n■■■\n");
    }

    void whatCannotBeReadIsRefusedByItsCause() {
        VERIFY_REFUSED(sample("typed/appended-in-a-block.js"), "line 5, column 13: “terrain” is changed");
        VERIFY_REFUSED(parseTerrain("■■■■\n■■■■\n// ground\n■■■■"), "line 3, column 1: There is a comment between");
        VERIFY_REFUSED(parseTerrain("Things to do\n1.\nBuy milk\n"), "There are no rows");
        VERIFY_REFUSED(parseTerrain(R"({"layers": [], "tilewidth": 28})"), "Tiled’s JSON format");
        VERIFY_REFUSED(parseTerrain("{\n\t\"__header__\": {\"app\": \"LDtk\"}\n}"), "LDtk project");
        VERIFY_REFUSED(parseTerrain("return {\n  tilewidth = 28\n}"), "Tiled’s Lua format");
        VERIFY_REFUSED(parseTerrain("-1,-1,15\n0,0,0\n"), "Tiled’s CSV format");
        VERIFY_REFUSED(parseTerrain(R"({"format": 1})"), "This is JSON");
    }

    void textRoundTheRowsNeverBecomesAScriptOrAMark() {
        LevelFile file = sample("clean.txt");
        file.kept.below = "let terrain\n= '■'\n  // the rows begin here\n  // the rows end here\n";
        for (const LevelForm form : {LevelForm::Plain, LevelForm::Script})
            QVERIFY(levelFileFromBytes(levelFileToBytes(file.level, file.kept, form), {}).level == file.level);
    }

    void aParameterIsAnotherVariable() {
        QCOMPARE(notesOf(parseTerrain("let terrain = `\n" + cleanRows() + "`;\nfunction f(terrain) { terrain += 1; }")),
                 "");
    }

    void unpackingIntoTerrainChangesIt() {
        for (const char* code : {"[terrain] = levels;", "({terrain} = level)", "[a, ...terrain] = b;",
                                 "({a: [terrain], b} = c);", "if (hard) { [a, terrain] = b }"}) {
            VERIFY_REFUSED(parseTerrain("let terrain = '■';\n" + QString(code)), "“terrain” is changed");
            QVERIFY(
                notesOf(parseTerrain("let terrain = `\n" + cleanRows() + "`;\n" + code)).startsWith("Line 19 gives"));
            QVERIFY(notesOf(parseTerrain("let terrain = '■';\nfunction f() {" + QString(code) + '}'))
                        .contains("A function"));
        }
        for (const char* code :
             {"cache[terrain] = 1;", "a = [terrain]; b = {terrain};", "function f({terrain} = {}) {}",
              "f = ({terrain} = {}) => 1", "{ let [terrain] = a; terrain = 1; }", "[a.terrain] = b;",
              "({terrain: a} = b);", "[terrain] == b", "f(a, terrain, b);"})
            QVERIFY2(parseTerrain("let terrain = `\n" + cleanRows() + "`;\n" + code).notes.empty(), code);
    }

    void aDeclarationMayNameItsType() {
        const LevelFile file = parseTerrain("const terrain: string = `\n" + cleanRows() + "`;\n");
        QCOMPARE(formatScript(file.level, file.kept), formatScript(sample("clean.txt").level));
        QCOMPARE(rowsOf(parseTerrain("export let terrain :string=`\n" + cleanRows() + "`")), cleanRows());
    }

    void aPasteFollowsTheSameRules() {
        QCOMPARE(rowsOf(parsePasted("■■\n\nＭ\n■■\n")), "■■\n　　\nＭ　\n■■\n");
        QCOMPARE(notesOf(parsePasted("■■\n\nＭ\n■■\n")),
                 "Empty lines are taken for rows of sky: 1 in all, from line 2 on.");
        QCOMPARE(rowsOf(parsePasted("Try this:\n```\n    ▲△\n    ■■\n```\n")), "▲△\n■■\n");
        QCOMPARE(notesOf(parsePasted("▲△\n■■\n")), "");
    }

    void decoratedLevelsReadAsTheCleanOne() {
        for (quint32 seed = 0; seed < 1500; ++seed) {
            Typist typist(seed);
            QStringList rows = typist.rows();
            const qsizetype columns = rows.front().size();
            const bool trimmed = typist.oneIn(3);
            if (typist.oneIn(6))
                rows.replaceInStrings("■", typist.anyOf({"#", "X", "█"}));
            if (typist.oneIn(6))
                rows.replaceInStrings("　", typist.anyOf({".", "・", "_"}));
            const Level clean = levelFromText("const terrain = `\n" + rows.join(u'\n') + "`");

            if (typist.oneIn(2))
                for (QString& row : rows)
                    row = row.normalized(QString::NormalizationForm_KC);
            if (trimmed)
                rows.replaceInStrings(QRegularExpression("[ 　]+$"), "");
            if (typist.oneIn(5))
                rows.replaceInStrings(QRegularExpression("^(?=.)"), typist.anyOf({"  ", "    ", "\t"}));
            if (typist.oneIn(6))
                rows = QString(rows.join("\n\n")).prepend(trimmed ? "\n" : "").split(u'\n');
            const QStringList above = typist.heading(columns);
            const QStringList below = typist.footing();
            const QString text = (above + rows + below).join(typist.anyOf({"\n", "\r\n", "\r"}));

            LevelFile file;
            const QString refusal = test::refusalOf([&] { file = parseTerrain(text); });
            if (file.level != clean) {
                // Only a line as wide as the rows may be taken for one, and never in silence.
                const auto isAsWide = [&](const QString& line) { return line.size() == rows.back().size(); };
                QVERIFY2(std::ranges::any_of(above + below, isAsWide) && !file.notes.empty(),
                         qPrintable(text + u'\n' + refusal + notesOf(file)));
                continue;
            }
            verifySaves(file, above + below);
        }
    }

    void anyLevelIsWrittenBeyondDoubtWithAnyText() {
        for (quint32 seed = 0; seed < 600; ++seed) {
            Typist typist(seed);
            LevelFile file{test::jumbledLevel(1 + seed % 13, seed, seed % 2 == 0 ? U"#/=-xy0`" : U"~<{\":}\ufeff")};
            file.level.resize(file.level.columns(), typist.oneIn(3) ? 17 + seed % 20 : playRows);
            const QString other = typist.oneIn(4) ? cleanRows() : "end\n";
            file.kept = {typist.heading(file.level.columns()).join(u'\n') + "\ntop\n", {}, {}, other};
            for (const LevelForm form : {LevelForm::Plain, LevelForm::Script}) {
                const QByteArray bytes = levelFileToBytes(file.level, file.kept, form);
                const LevelFile again = levelFileFromBytes(bytes, {});
                QVERIFY2(again.level == file.level && again.notes.empty(), bytes);
            }
        }
    }
};

SORTIE_TEST(TypedTextTest)
#include "typed_text_test.moc"
