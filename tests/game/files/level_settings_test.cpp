#include "game/files/level_file.h"
#include "game/files/replay_file.h"
#include "game/files/score_table.h"
#include "tests/support/test_support.h"

using namespace sortie;

class LevelSettingsTest : public QObject {
    Q_OBJECT

    static LevelSettings settingsIn(const QByteArray& lines) {
        return levelFileFromBytes(lines + "１\n■■\n", "a.txt").level.settings;
    }

    static Level styledLevel() {
        Level level = test::levelEndingWith({U"１..", U"■■■"});
        level.settings.wide = true;
        level.settings.description = "Two lines:\n`${x}` <b>夜</b>";
        level.settings.styles[2] = {Look::Factory, "Night City "};
        level.settings.waves[2].rate = 150;
        return level;
    }

private slots:
    void theyAreReadAsPeopleTypeThem() {
        const LevelSettings read =
            settingsIn("//Rules: WIDE\n// stage 3 rate: 150%\n// stage 3: ufos\n//ｓｔａｇｅ３　ｌｏｏｋ：Ｃｉｔｙ\n"
                       "// Stage 3 Name: Night City\n// description: A: b\n");
        QVERIFY(read.wide);
        QCOMPARE(read.waves[2], (Waves{false, true, false, 150}));
        QCOMPARE(read.styles[2], (StageStyle{Look::City, "Night City"}));
        QCOMPARE(read.description, "A: b");
    }

    void aValueThatIsNotUnderstoodChangesNothing() {
        QCOMPARE(settingsIn("// rules: tall\n// stage 1 rate: 24\n// stage 2 rate: 401\n// stage 1 look: moon\n// "
                            "stage 8 name: x\n"),
                 LevelSettings());
    }

    void onlyThoseThatDifferAreWritten() {
        QVERIFY(levelFileToBytes(styledLevel(), {}, LevelForm::Plain)
                    .contains("// rules: wide\n// stage 3 name: \"Night City\\u0020\"\n// stage 3 look: factory\n// "
                              "stage 3 rate: 150\n\u3000"));
    }

    void theyTravelThroughTextAndReplays() {
        const auto level = std::make_shared<const Level>(styledLevel());
        for (const LevelForm form : {LevelForm::Plain, LevelForm::Script})
            QCOMPARE(levelFileFromBytes(levelFileToBytes(*level, {}, form), "a").level, *level);
        QCOMPARE(*replayFromBytes(replayToBytes({"scramble", {.level = level}})).setup.level, *level);
    }

    void onlyWhatChangesPlayStartsANewScoreTable() {
        const auto tableAfter = [](bool wide, const auto& change) {
            Level level = styledLevel();
            level.settings.wide = wide;
            change(level.settings);
            return ScoreTable("scramble", &level).path();
        };
        const auto nothing = [](LevelSettings&) {};
        const auto rate = [](LevelSettings& settings) { settings.waves[0].rate = 200; };
        QVERIFY(tableAfter(true, nothing) != tableAfter(false, nothing));
        QVERIFY(tableAfter(true, rate) != tableAfter(true, nothing));
        QCOMPARE(tableAfter(false, rate), tableAfter(false, nothing));
        QCOMPARE(tableAfter(true,
                            [](LevelSettings& settings) {
                                settings.styles = {};
                                settings.description = {};
                            }),
                 tableAfter(true, nothing));
    }
};

SORTIE_TEST(LevelSettingsTest)
#include "level_settings_test.moc"
