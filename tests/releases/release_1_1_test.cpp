#include "app/window/random_courses.h"
#include "game/files/built_in_levels.h"
#include "game/files/page/page_file.h"
#include "game/files/replay_file.h"
#include "game/files/score_table.h"
#include "game/files/set_progress.h"
#include "game/scramble/rules/scramble.h"
#include "tests/releases/frozen_files.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>

#include <set>

using namespace sortie;
using namespace sortie::test;

class Release11Test : public QObject {
    Q_OBJECT

    /// These files, and the values expected of them, are as Sortie 1.1 has them. None of them may ever be changed.
    static QString frozen(const QString& name) { return dataPath("release-1.1/" + name); }

    static QJsonValue expected(const QString& list, const QFileInfo& file) {
        return QJsonDocument::fromJson(bytesOf(frozen(list))).object().value(file.baseName());
    }

private slots:
    void levelsOpenWithEverySetting_data() { addRowsForFilesIn(frozen("levels"), {"*.js", "*.txt", "*.tmx"}, 3); }
    void levelsOpenWithEverySetting() {
        QFETCH(const QFileInfo, file);
        const Level level = readLevelFile(file.filePath()).level;
        const LevelSettings& settings = level.settings;
        QJsonArray stages;
        for (int stage = 0; stage < stageCount; ++stage) {
            const StageStyle& style = settings.styles[stage];
            stages.append(QJsonObject{{"name", QString::fromStdString(style.name)},
                                      {"look", QString::fromUtf8(lookWords[static_cast<int>(style.look)])},
                                      {"rate", settings.waves[stage].rate}});
        }
        QJsonObject content = contentOf(level);
        content.insert("description", QString::fromStdString(settings.description));
        content.insert("wide", settings.wide);
        content.insert("stages", stages);
        QCOMPARE(content, expected("levels.json", file).toObject());
    }

    void replaysPlayTickForTick_data() { addRowsForFilesIn(frozen("replays"), {"*.json"}, 9); }
    void replaysPlayTickForTick() {
        QFETCH(const QFileInfo, file);
        const Replay replay = readReplayFile(file.filePath());
        const Rerun again = rerun(replay);
        QCOMPARE(outcomeToJson(again.outcome), outcomeToJson(replay.result.value()));
        QCOMPARE(again.trace, expected("traces.json", file).toString());
    }

    /// This also fails if a level of the campaign is edited, which would cost players its medal.
    void theCampaignKeepsItsProgress() {
        const LevelSet set = readSetFile(campaignPath());
        const auto levels = loadLevels(set, [](const QString& path) { return readLevelOfSet(path).level; });
        const QTemporaryDir folder;
        const SetProgress progress(set, levels, folder.path());
        QVERIFY(QFile::copy(frozen("progress/" + QFileInfo(progress.path()).fileName()), progress.path()));
        const std::vector<LevelRecord> records = progress.records();
        for (int index = 0; index < 8; ++index)
            QVERIFY(records.at(index) == LevelRecord({true, 1000 * (index + 1), index % 3 + 1}));
    }

    void aSetOpens() {
        const LevelSet set = readSetFile(frozen("three-forms.sortie"));
        QCOMPARE(QStringList({set.name, set.author}), QStringList({"三つの形", "Sortie"}));
        QCOMPARE(set.levels.size(), 3);
        QCOMPARE(bytesOf(set.levels[1]), bytesOf(frozen("levels/every-setting.js")));
    }

    /// They end where the module began.
    void pagesGiveTheirLevels() {
        const Level level = readLevelFile(frozen("levels/every-setting.txt")).level;
        QVERIFY(readLevelFile(frozen("pages/level.html")).level == level);
        const PageLevels content = levelsOfPage(bytesOf(frozen("pages/set.html"))).value();
        QCOMPARE(QStringList({content.set.value().name, content.set->author}), QStringList({"三つの形", "Sortie"}));
        QVERIFY(content.levels.size() == 3 && *content.levels[1].level == level);
    }

    /// Only its recipe is stored.
    void aRandomCourseIsMadeAgainForItsScores() {
        QSettings().setValue("play/randomCourses", "4711 300 3 scramble-cc4099c03f3f0cf1");
        const PlayedCourse course = playedCourses().at(0);
        const Level level = generateCourse(course.recipe).value();
        QCOMPARE(QFileInfo(ScoreTable(scramble::gameId, &level).path()).baseName(), course.table);
    }

    void theReplaysMeetEverythingInTheWideRules() {
        using namespace scramble;
        Sounds heard = 0;
        std::set<Glyph> met;
        std::set<bool> sentBackByFlagship;
        for (const QFileInfo& file : QDir(frozen("replays")).entryInfoList(QDir::Files)) {
            const Replay replay = readReplayFile(file.filePath());
            Scramble game(replay.setup);
            InputTape tape(replay.inputs);
            while (const std::optional<Input> input = tape.next()) {
                heard |= game.step(*input);
                for (const Actor& actor : game.actors())
                    met.insert(actor.kind->glyph);
            }
            if (game.timesSentBack() > 0)
                sentBackByFlagship.insert(game.course().level->at(game.course().bases.front()) == Glyph::Flagship);
        }
        // Every event has a sound, and the medal's is the last.
        QCOMPARE(heard, MedalSound | (MedalSound - 1));
        for (const char32_t glyph : std::u32string(U"ＭＦＢＵ火謎砲雷門隊追艦盾連旗"))
            QVERIFY(met.contains(static_cast<Glyph>(glyph)));
        QCOMPARE(sentBackByFlagship, std::set({false, true}));
    }
};

SORTIE_TEST(Release11Test)
#include "release_1_1_test.moc"
