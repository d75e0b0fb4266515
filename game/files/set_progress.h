#pragma once

#include "game/core/level_record.h"
#include "game/files/set_file.h"

#include <QMap>

namespace sortie {

/// How far a player has come in a set. As in ScoreTable, nothing is held in memory and each change is made under a
/// lock. Changes throw FileError, and then leave the file as it was.
class SetProgress {
public:
    /// A set is known by its name and author, and a level as its scores know it, so neither order nor paths matter.
    SetProgress(const LevelSet& set, const std::vector<std::shared_ptr<const Level>>& levels,
                const QString& folder = defaultFolder());
    static QString defaultFolder();

    /// One for each level. A garbled file is set aside, and what is sound in it is kept.
    std::vector<LevelRecord> records() const;
    void pass(int index, int score, int medal) const;
    void startAgain() const;

    const QString& path() const { return m_path; }
    /// Stands for one level of this set, wherever its progress is kept.
    QString keyOf(int index) const;

private:
    using Records = QMap<QString, LevelRecord>;

    Records read() const;
    void write(const Records& records) const;
    void change(const std::function<void(Records&)>& alter) const;

    QString m_path;
    QStringList m_keys;
};

} // namespace sortie
