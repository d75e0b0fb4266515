#include "game/files/set_progress.h"

#include "game/files/record_file.h"
#include "game/files/score_table.h"
#include "game/files/set_aside.h"

#include <QCryptographicHash>
#include <QFileInfo>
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

QString SetProgress::keyOf(int index) const {
    return QFileInfo(m_path).baseName() + '/' + m_keys[index];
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
    change([&](Records& records) { records[m_keys[index]].pass(score, medal); });
}

void SetProgress::startAgain() const {
    change([&](Records& records) {
        for (const QString& key : m_keys)
            records[key].passed = false;
    });
}

SetProgress::Records SetProgress::read() const {
    const std::optional<QJsonObject> stored = readRecordFile(m_path, progressFormat);
    if (!stored)
        return {};
    const QJsonObject& json = *stored;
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
    writeRecordFile(m_path, progressFormat, {{"levels", levels}});
}

void SetProgress::change(const std::function<void(Records&)>& alter) const {
    whileLocked(m_path + ".lock", [&] {
        Records records = read();
        alter(records);
        write(records);
    });
}

} // namespace sortie
