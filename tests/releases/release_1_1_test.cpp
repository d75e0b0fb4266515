#include "game/files/replay_file.h"
#include "game/scramble/rules/scramble.h"
#include "tests/releases/frozen_files.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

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
