#include "game/files/set_progress.h"

#include "game/files/file_reading.h"
#include "game/files/safe_save.h"
#include "game/files/score_table.h"
#include "game/files/set_aside.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QStandardPaths>

namespace sortie {
namespace {

constexpr int progressFormat = 1;

} // namespace

SetProgress::SetProgress(const LevelSet& set, const std::vector<std::shared_ptr<const Level>>& levels,
                         const QString& folder) {
    const QByteArray hash = QCryptographicHash::hash((set.name + '\n' + set.author).toUtf8(), QCryptographicHash::Md5);
    m_path = folder + '/' + QString::fromLatin1(hash.toHex()) + ".json";
    // A level that comes twice has to be passed twice.
    QMap<QString, int> times;
    for (const std::shared_ptr<const Level>& level : levels) {
        const QString id = scoreIdOf(*level);
        m_keys << id + '-' + QString::number(++times[id]);
    }
}

QString SetProgress::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/progress";
}

std::vector<LevelRecord> SetProgress::records() const {
    Records stored;
    try {
        stored = read();
    } catch (const FileError&) {
        // Progress that cannot be read must not stop play. Passing a level says why.
        stored.clear();
    }
    std::vector<LevelRecord> records;
    for (const QString& key : m_keys)
        records.push_back(stored.value(key));
    return records;
}

void SetProgress::pass(int index, int score, int medal) const {
    locked([&] {
        Records records = read();
        records[m_keys[index]].pass(score, medal);
        write(records);
    });
}

void SetProgress::startAgain() const {
    locked([&] {
        Records records = read();
        for (const QString& key : m_keys)
            records[key].passed = false;
        write(records);
    });
}

SetProgress::Records SetProgress::read() const {
    if (!QFile::exists(m_path))
        return {};
    const QJsonDocument json = QJsonDocument::fromJson(QString::fromUtf8(readFile(m_path)).toUtf8());
    if (json["format"].toInt() > progressFormat)
        throw FileError(tr("This progress was written by a later version of Sortie."));

    bool whole = json["format"] == progressFormat && json["levels"].isObject();
    const QJsonObject levels = json["levels"].toObject();
    Records records;
    for (const QString& key : levels.keys()) {
        const QJsonValue entry = levels[key];
        const LevelRecord record{entry["passed"].toBool(), entry["score"].toInt(-1), entry["medal"].toInt(-1)};
        if (record.bestScore >= 0 && record.medal >= 0 && record.medal <= bestMedal)
            records[key] = record;
        else
            whole = false;
    }
    if (!whole) {
        setAside(m_path);
        write(records);
    }
    return records;
}

void SetProgress::write(const Records& records) const {
    QJsonObject levels;
    for (auto record = records.begin(); record != records.end(); ++record)
        levels[record.key()] =
            QJsonObject{{"passed", record->passed}, {"score", record->bestScore}, {"medal", record->medal}};
    saveFile(m_path, QJsonDocument(QJsonObject{{"format", progressFormat}, {"levels", levels}}).toJson());
}

void SetProgress::locked(const std::function<void()>& work) const {
    namingFile(m_path, [&] {
        QFileInfo(m_path).dir().mkpath(".");
        QLockFile lock(m_path + ".lock");
        if (!lock.tryLock(3000))
            throw FileError(tr("The progress cannot be locked for writing."));
        work();
    });
}

} // namespace sortie
