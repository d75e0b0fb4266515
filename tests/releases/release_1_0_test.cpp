#include "app/settings/preferences.h"
#include "editor/storage/recent_files.h"
#include "editor/storage/recovery_copy.h"
#include "game/files/built_in_levels.h"
#include "game/files/replay_file.h"
#include "game/files/score_table.h"
#include "tests/releases/frozen_files.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QJsonDocument>
#include <QSettings>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

namespace {

/// Sortie 1.0 wrote every file here, the expected values too. None of them may ever be changed.
QString frozen(const QString& name) {
    return dataPath("release-1.0/" + name);
}

QJsonObject frozenJson(const QString& name) {
    return QJsonDocument::fromJson(bytesOf(frozen(name))).object();
}

QJsonObject frozenContentOf(const QString& level) {
    return frozenJson("levels.json").value(level).toObject();
}

} // namespace

class Release10Test : public QObject {
    Q_OBJECT

private slots:
    void levelsOpenCellForCell_data() { addRowsForFilesIn(frozen("levels"), {"*.js", "*.txt", "*.tmx"}, 24); }
    void levelsOpenCellForCell() {
        QFETCH(const QFileInfo, file);
        QCOMPARE(contentOf(readLevelFile(file.filePath()).level), frozenContentOf(file.baseName()));
    }

    void commentsAndCodeSurviveASave_data() { addRowsForFilesIn(frozen("levels"), {"with-*"}, 3); }
    void commentsAndCodeSurviveASave() {
        QFETCH(const QFileInfo, file);
        const LevelFile read = readLevelFile(file.filePath());
        QCOMPARE(levelFileToBytes(read.level, read.kept, read.form), bytesOf(file.filePath()));
    }

    void replaysPlayTickForTick_data() { addRowsForFilesIn(frozen("replays"), {"*.json"}, 22); }
    void replaysPlayTickForTick() {
        QFETCH(const QFileInfo, file);
        const Replay replay = readReplayFile(file.filePath());
        const Rerun again = rerun(replay);
        QCOMPARE(outcomeToJson(again.outcome), outcomeToJson(replay.result.value()));
        QCOMPARE(again.trace, frozenJson("traces.json").value(file.baseName()).toString());
    }

    void scoresOpenWithTheirReplays() {
        // A copy, since a table that is not understood is moved aside.
        const QTemporaryDir folder;
        for (const QFileInfo& file : QDir(frozen("scores")).entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), folder.filePath(file.fileName())));
        const Level main = readLevelFile(mainCourse().path).level;
        const auto own = readReplayFile(frozen("replays/scramble-later-laps.json")).setup.level;
        QStringList found;
        for (const ScoreTable& table :
             {ScoreTable("scramble", &main, folder.path()), ScoreTable("scramble", own.get(), folder.path()),
              ScoreTable("invaders", nullptr, folder.path()), ScoreTable("shoplifter", nullptr, folder.path()),
              ScoreTable("icon-shooter", nullptr, folder.path())}) {
            for (const ScoreEntry& entry : table.entries()) {
                found.append(QString("%1 %2%3").arg(entry.name).arg(entry.score).arg(entry.assisted ? "*" : ""));
                QCOMPARE(entry.time.date(), QDate(2027, 1, 2));
                QCOMPARE(rerun(readReplayFile(table.replayPath(entry.id))).outcome.score, entry.score);
            }
        }
        QCOMPARE(found, QStringList({"はと 20640", "A \"B\" <i> 500*", "Player 1220", "Player 2600", "Player 15660",
                                     "Player 10"}));
    }

    void builtInLevelsKeepTheirScoreTables() {
        QStringList tables;
        for (const BuiltInLevel& builtIn : builtInLevels()) {
            const Level level = readLevelFile(builtIn.path).level;
            tables.append(QFileInfo(ScoreTable("scramble", &level).path()).baseName());
        }
        for (const char* name : {"2889e6c5f0bc33d8", "cc4d64301c576e8b", "9f09215515596f30", "edd48f7d3b203eea",
                                 "57808462aca440e8", "d903a11a14c19c46"})
            QVERIFY2(tables.contains(QString("scramble-") + name), name);
    }

    void settingsOpenWhole() {
        const QString path = QSettings().fileName();
        QVERIFY(QFileInfo(path).dir().mkpath("."));
        writeBytes(path, bytesOf(frozen("sortie.ini")));
        PreferenceStore store;
        const Preferences& stored = store.get();
        KeyBindings keys;
        keys.bind(Command::Fire, 0, Qt::Key_Q);
        keys.bind(Command::Bomb, 1, Qt::Key_Comma);
        keys.bind(Command::Up, 2, Qt::Key_F12);
        keys.bind(Command::Pause, 0, 0);
        QCOMPARE(stored.host.keys, keys);
        QCOMPARE(stored.host.volume, 35);
        QCOMPARE(stored.host.speedPercent, 75);
        QVERIFY(stored.host.muted && stored.host.reducedEffects && stored.host.screenButtons);
        QCOMPARE(stored.ships, 7);
        QCOMPARE(stored.language, "ja");
        QCOMPARE(stored.theme, "dark");
        QCOMPARE(stored.playerName, "はと, \"A\"");
        QCOMPARE(readLevelFile(stored.levelPath).level.settings.name, "Dry Run");
        QCOMPARE(recentLevelFiles(), QStringList({"/levels/夜, two.txt", "/levels/one.js"}));

        store.change([](Preferences& preferences) { preferences.ships = 3; });
        const QSettings before(frozen("sortie.ini"), QSettings::IniFormat);
        for (const char* key : {"editor/grid", "editor/layout", "window/geometry"}) {
            QVERIFY2(before.contains(key), key);
            QCOMPARE(QSettings().value(key), before.value(key));
        }
    }

    void recoveryCopiesOpenWhole() {
        const StoredLevel script = RecoverySlot(frozen("recovery/script.txt")).read();
        QCOMPARE(levelFileToBytes(script.level, script.origin.kept, script.origin.form),
                 bytesOf(frozen("levels/with-code.js")));
        QCOMPARE(script.origin.path, "/levels/夜 cave.js");
        QCOMPARE(script.origin.encoding, "Shift_JIS");
        QCOMPARE(script.origin.fingerprint, fingerprintOf(QByteArray("abc")));

        const StoredLevel map = RecoverySlot(frozen("recovery/map.txt")).read();
        QCOMPARE(contentOf(map.level), frozenContentOf("every-glyph"));
        QCOMPARE(map.origin.form, LevelForm::Tiled);

        const StoredLevel untitled = RecoverySlot(frozen("recovery/untitled.txt")).read();
        QCOMPARE(contentOf(untitled.level), frozenContentOf("sky-above-and-below"));
        QVERIFY(untitled.origin.path.isEmpty());
    }
};

SORTIE_TEST(Release10Test)
#include "release_1_0_test.moc"
