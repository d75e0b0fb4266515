#pragma once

#include "game/files/set_progress.h"
#include "game/flow/set_run.h"

namespace sortie {

/// A level's own name, or else its file's.
Phrase titleOfLevel(const Level& level, const QString& path);

/// A set with its levels read, ready to be played.
class SetPlayer {
public:
    /// `path` is empty for a set that has no file yet. Throws FileError.
    SetPlayer(LevelSet set, QString path, const std::function<Level(const QString&)>& read);

    /// The campaign comes with its words translated.
    static SetPlayer read(const QString& path, const QString& encoding = {});

    const QString& path() const { return m_path; }
    const QString& pathOf(int index) const { return m_set.levels[index]; }
    const std::shared_ptr<const Level>& level(int index) const { return m_levels[index]; }

    /// Where the player left off.
    SetRun resume() const;
    /// For its designer: from any level, and with no progress.
    SetRun trial(int firstLevel) const;

    const SetProgress& progress() const { return m_progress; }

private:
    SetRun makeRun(const std::vector<LevelRecord>& records) const;

    LevelSet m_set;
    QString m_path;
    std::vector<std::shared_ptr<const Level>> m_levels;
    SetProgress m_progress;
};

} // namespace sortie
