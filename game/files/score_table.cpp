#include "game/files/score_table.h"

#include "game/files/record_file.h"
#include "game/files/replay_file.h"
#include "game/files/set_aside.h"
#include "game/scramble/level/level.h"

#include <QJsonArray>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>
#include <bit>

namespace sortie {
namespace {

constexpr int scoreFormat = 1;

} // namespace

QString scoreIdOf(const Level& level) {
    std::uint64_t hash = 0;
    const auto mix = [&hash](std::uint64_t value) { hash = (std::rotl(hash, 23) ^ value) * 0x9e3779b97f4a7c15U; };
    mix(level.rows() + (level.settings.wide ? maxRows : 0));
    for (const Waves& waves : level.settings.waves)
        mix(int{waves.launch} | int{waves.ufos} << 1 | int{waves.fireballs} << 2 |
            (level.settings.wide ? waves.rate << 3 : 0));
    for (int column = 0; column < level.columns(); ++column)
        for (const Glyph glyph : level.column(column))
            mix(static_cast<char32_t>(glyph));
    return QString::number(hash, 16);
}

ScoreTable::ScoreTable(std::string_view game, const Level* level, const QString& folder)
    : m_stem(folder + "/" + QString::fromUtf8(game) + (level != nullptr ? "-" + scoreIdOf(*level) : "")) {}

QString ScoreTable::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/scores";
}

std::vector<ScoreEntry> ScoreTable::entries() const {
    try {
        return read();
    } catch (const FileError&) {
        // A table that cannot be read must not stop play. Adding to it says why.
        return {};
    }
}

std::vector<ScoreEntry> ScoreTable::read() const {
    const std::optional<QJsonObject> stored = readRecordFile(path(), scoreFormat);
    if (!stored)
        return {};
    const QJsonObject& json = *stored;
    bool whole = json["format"] == scoreFormat && json["scores"].isArray();
    std::vector<ScoreEntry> entries;
    for (const QJsonValue entry : json["scores"].toArray()) {
        entries.push_back({entry["id"].toString(), entry["name"].toString(), entry["score"].toInt(),
                           entry["assisted"].toBool(), QDateTime::fromString(entry["time"].toString(), Qt::ISODate)});
        if (entries.back().score <= 0 || QUuid(entries.back().id).isNull() || entries.back().id.size() != 36) {
            entries.pop_back();
            whole = false;
        }
    }
    if (!whole) {
        setAside(path());
        if (!entries.empty())
            write(entries);
    }
    return entries;
}

void ScoreTable::write(const std::vector<ScoreEntry>& entries) const {
    QJsonArray scores;
    for (const ScoreEntry& entry : entries)
        scores.append(QJsonObject{{"id", entry.id},
                                  {"name", entry.name},
                                  {"score", entry.score},
                                  {"assisted", entry.assisted},
                                  {"time", entry.time.toString(Qt::ISODate)}});
    writeRecordFile(path(), scoreFormat, {{"scores", scores}});
}

std::optional<QString> ScoreTable::add(const QString& name, int score, bool assisted, const Replay& replay) {
    std::optional<QString> id;
    std::vector<ScoreEntry> dropped;
    if (score <= 0)
        return id;
    change([&](std::vector<ScoreEntry>& entries) {
        const auto place = std::ranges::find_if(entries, [&](const ScoreEntry& entry) { return entry.score < score; });
        if (place - entries.begin() >= size)
            return;
        id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        writeReplayFile(replayPath(*id), replay);
        entries.insert(place, {*id, name, score, assisted, QDateTime::currentDateTimeUtc()});
        for (; entries.size() > size; entries.pop_back())
            dropped.push_back(entries.back());
    });
    for (const ScoreEntry& entry : dropped)
        QFile::remove(replayPath(entry.id));
    return id;
}

void ScoreTable::rename(const QString& id, const QString& name) {
    change([&](std::vector<ScoreEntry>& entries) {
        for (ScoreEntry& entry : entries)
            if (entry.id == id)
                entry.name = name;
    });
}

void ScoreTable::change(const std::function<void(std::vector<ScoreEntry>&)>& alter) {
    whileLocked(m_stem + ".lock", [&] {
        std::vector<ScoreEntry> entries = read();
        alter(entries);
        write(entries);
    });
}

} // namespace sortie
