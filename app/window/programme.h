#pragma once

#include "app/window/set_player.h"

#include <optional>

namespace sortie {

/// What Scramble is played on: one level, or a set and the level of it that is up.
class Programme {
public:
    /// A level that has no file, such as a random course.
    Programme(Level level, Phrase title);
    /// Opens on the level where the player left off.
    explicit Programme(SetPlayer set, QString encoding = {});
    /// Takes a level or a set. Throws FileError. `notes` gets those on a level's reading.
    static Programme read(const QString& path, const QString& encoding = {}, ReadingNotes* notes = nullptr);

    /// The set's file, or else the level's. Empty if there is none.
    const QString& path() const { return m_set ? m_set->path() : m_levelPath; }
    const QString& encoding() const { return m_encoding; }
    const std::optional<SetPlayer>& set() const { return m_set; }

    const std::shared_ptr<const Level>& level() const { return m_level; }
    const QString& levelPath() const { return m_levelPath; }
    const Phrase& levelTitle() const { return m_levelTitle; }
    /// Only for a set.
    void turnTo(int index);

    /// The path of a replay for the title screen to show, after so many others.
    QString demoPath(int shownBefore) const;

private:
    std::optional<SetPlayer> m_set;
    std::shared_ptr<const Level> m_level;
    QString m_levelPath;
    Phrase m_levelTitle;
    QString m_encoding;
};

} // namespace sortie
