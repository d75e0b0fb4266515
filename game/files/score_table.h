#pragma once

#include "game/core/level_record.h"
#include "game/core/replay.h"

#include <QDateTime>
#include <QString>

#include <functional>
#include <vector>

namespace sortie {

/// Stands for a level's cells, waves and rules. Stored scores and progress go by it, so it must never change.
QString scoreIdOf(const Level& level);

struct ScoreEntry {
    QString id; ///< Also names the run's replay file.
    QString name;
    int score = 0;
    bool assisted = false;
    QDateTime time;
};

/// The top ten of a game, or of one level of it. Nothing is held in memory: every change reads the file,
/// alters it and writes it back under a lock, so two running copies keep each other's scores.
/// Changes throw FileError, and then leave the file as it was.
class ScoreTable {
public:
    static constexpr int size = scoresKept;

    /// A level is known by its cells, waves and rules, so renaming or moving it keeps its scores.
    ScoreTable(std::string_view game, const Level* level, const QString& folder = defaultFolder());
    static QString defaultFolder();

    /// Best first. An empty, cut or garbled file is set aside.
    std::vector<ScoreEntry> entries() const;
    /// Returns the new entry's id, or nothing if the score is not good enough.
    std::optional<QString> add(const QString& name, int score, bool assisted, const Replay& replay);
    void rename(const QString& id, const QString& name);

    QString path() const { return m_stem + ".json"; }
    QString replayPath(const QString& id) const { return m_stem + "-" + id + ".json"; }

private:
    std::vector<ScoreEntry> read() const;
    void write(const std::vector<ScoreEntry>& entries) const;
    void change(const std::function<void(std::vector<ScoreEntry>&)>& alter);

    QString m_stem;
};

} // namespace sortie
