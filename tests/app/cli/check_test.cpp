#include "game/files/safe_save.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/app/cli/run_cli.h"
#include "tests/support/test_support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace sortie;

class CheckTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// A tunnel along row 15 with marker 1 at its start, a base at its end, and `glyph` in one cell.
    QString tunnel(const QString& name, int columns, Cell cell = {}, Glyph glyph = Glyph::Ground) {
        Level level(columns);
        for (int column = 0; column < columns; ++column)
            for (int row = 0; row < playRows; ++row)
                level.set({column, row}, row == 14 ? Glyph::Sky : Glyph::Ground);
        level.set({0, 14}, markerGlyph(1));
        level.set({columns - 1, 14}, Glyph::Base);
        level.set(cell, glyph);
        saveFile(m_folder.filePath(name), levelToText(level).toUtf8());
        return m_folder.filePath(name);
    }

    static QJsonObject firstStage(const test::CliRun& run) {
        return QJsonDocument::fromJson(run.out)["stages"][0].toObject();
    }

private slots:
    void aSetIsItsLevelsInOrder() {
        const QString first = tunnel("a.txt", 20);
        const QString second = tunnel("b.txt", 30);
        const QString set = m_folder.filePath("night.sortie");
        saveFile(set, R"({"format": 1, "levels": ["b.txt", "gone.txt", "a.txt"]})");
        const auto run = test::runCli({"check", set, "--json"});
        QCOMPARE(run.code, 2);
        QVERIFY2(run.err.contains("gone.txt"), qPrintable(run.err));
        QCOMPARE(run.out, test::runCli({"check", second, first, "--json"}).out);
    }

    void aClearableLevelComesWithReplaysThatClearIt() {
        const QString folder = m_folder.filePath("new/replays");
        const auto run =
            test::runCli({"check", test::dataPath("terrain/clean.js"), "--json", "--replays", folder, "--seed", "9"});
        QCOMPARE(run.code, 0);
        QCOMPARE(run.err, "");
        const QJsonDocument json = QJsonDocument::fromJson(run.out);
        QCOMPARE(json["columns"], 40);
        QCOMPARE(json["rows"], 16);
        QCOMPARE(json["stages"].toArray().size(), 2);
        for (const int marker : {1, 2}) {
            const QJsonValue stage = json["stages"][marker - 1];
            QCOMPARE(stage["marker"], marker);
            QCOMPARE(stage["verdict"], "clearable");
            QCOMPARE(stage["reach"], 40);
            QCOMPARE(stage["replay"], folder + QStringLiteral("/clean-%1.json").arg(marker));
            const auto replayed =
                QJsonDocument::fromJson(test::runCli({"replay", stage["replay"].toString(), "--json"}).out);
            QCOMPARE(replayed["cleared"], true);
            QCOMPARE(replayed["deaths"], 0);
        }
    }

    void anImpossibleLevelHasAReasonAndAPlace_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("column");
        QTest::addColumn<int>("reach");
        QTest::newRow("start") << tunnel("start.txt", 40, {1, 14}) << 1 << 3;
        QTest::newRow("terrain") << tunnel("terrain.txt", 40, {20, 14}) << 21 << 20;
        QTest::newRow("fuel") << tunnel("fuel.txt", 300) << 202 << 300;
        QTest::newRow("base") << tunnel("base.txt", 40, {20, 5}, Glyph::Base) << 21 << 40;
    }

    void anImpossibleLevelHasAReasonAndAPlace() {
        QFETCH(QString, path);
        for (const auto& run :
             {test::runCli({"check", path, "--json"}), test::runCli({"check", path, "--json", "--terrain-only"})}) {
            QCOMPARE(run.code, 1);
            const QJsonObject stage = firstStage(run);
            QCOMPARE(stage["verdict"], "impossible");
            QCOMPARE(stage["reason"], QTest::currentDataTag());
            QTEST(stage["column"].toInt(), "column");
            QTEST(stage["reach"].toInt(), "reach");
        }
    }

    void eachStageHasAVerdictForItsOwnStretch() {
        const QString path = tunnel("unfinished.txt", 400, {60, 14}, markerGlyph(2));
        const auto run = test::runCli({"check", path, "--json"});
        QCOMPARE(run.code, 1);
        QCOMPARE(firstStage(run)["verdict"], "impossible");
        QCOMPARE(firstStage(run)["stretch"], "clearable");
        QCOMPARE(QJsonDocument::fromJson(run.out)["stages"][1]["stretch"], "impossible");
        QVERIFY(test::runCli({"check", path}).out.contains("\n    As far as marker 2: clearable.\n  Marker 2:"));
    }

    void aSearchThatGivesUpOrIsSkippedIsUndecided() {
        const auto skipped = test::runCli({"check", tunnel("fine.txt", 40), "--json", "--terrain-only"});
        QCOMPARE(skipped.code, 3);
        QCOMPARE(firstStage(skipped)["verdict"], "undecided");

        const auto run =
            test::runCli({"check", tunnel("fire.txt", 40, {25, 14}, Glyph::Fireball), "--json", "--seconds", "1"});
        QCOMPARE(run.code, 3);
        QCOMPARE(firstStage(run).value("setbacks")[0]["cause"], "enemy");
    }

    void anErrorInTheLevelFailsItThoughItCanBeFlown() {
        const QString path = m_folder.filePath("unmarked.txt");
        saveFile(path, levelToText(test::levelEndingWith({U"■■■■■■■■■■"})).toUtf8());
        const auto run = test::runCli({"check", path, "--json"});
        QCOMPARE(run.code, 1);
        QCOMPARE(firstStage(run)["verdict"], "clearable");
        const QJsonValue problem = QJsonDocument::fromJson(run.out)["problems"][0];
        QCOMPARE(problem["severity"], "error");
        QVERIFY(problem["row"].toInt() >= 1 && problem["column"].toInt() >= 1 && problem["message"].isString());
    }

    void severalLevelsGetALineEachAndTheWorstExitCode() {
        const QStringList arguments{"check", "--json", tunnel("wall.txt", 40, {20, 14}), tunnel("fine.txt", 40)};
        QCOMPARE(test::runCli(arguments).code, 1);
        const auto run = test::runCli(QStringList{"check", m_folder.filePath("absent.txt")} + arguments.mid(1));
        QCOMPARE(run.code, 2);
        QCOMPARE(run.out.count('\n'), 2);
        QVERIFY(run.err.contains("absent.txt"));
    }

    void theTextNamesEachVerdict() {
        const auto run = test::runCli({"check", tunnel("wall.txt", 40, {20, 14}), tunnel("fine.txt", 40)});
        QVERIFY(run.out.contains("wall.txt: 40 columns, 16 rows\n"));
        QVERIFY(run.out.contains("Marker 1: impossible. Terrain blocks every flight at column 21."));
        QVERIFY(run.out.contains("Marker 1: clearable."));
    }

    void wrongUsageIsRefused() {
        const QString level = tunnel("fine.txt", 40);
        for (const QStringList& arguments : {QStringList{},
                                             {level, "--seconds", "soon"},
                                             {level, "--seed", "-1"},
                                             {level, "--replays", level},
                                             {level, "--replays", ""},
                                             {level, tunnel("fine.js", 40), "--replays", m_folder.path()}}) {
            const auto run = test::runCli(QStringList{"check"} + arguments);
            QCOMPARE(run.code, 2);
            QVERIFY(run.out.isEmpty() && !run.err.isEmpty());
        }
    }
};

SORTIE_TEST(CheckTest)
#include "check_test.moc"
