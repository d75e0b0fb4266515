#pragma once

#include "game/files/level_file.h"
#include "game/files/tiled/tiled_survey.h"

namespace sortie {

/// Writing would destroy something that is not the level.
class WouldLose : public FileError {
public:
    explicit WouldLose(const QStringList& lost, bool needsEncoding = false);

    QStringList lost;   ///< In words.
    bool needsEncoding; ///< Nothing would be lost if the file's encoding were known.
};

/// A file's new content.
struct Replacement {
    QByteArray bytes;
    /// Set if the level was put into someone's script: all else that the script holds.
    std::optional<KeptText> keptScript;
    QString encoding; ///< Of that script, if it had to be named.
};

/// Looks at a file that a level is about to replace, and sees to it that nothing else is destroyed: what the file
/// holds is kept, or WouldLose is thrown. With `force` it still keeps what it can, but throws nothing.
class OverwriteGuard {
public:
    /// `encoding` is for a file that has no BOM and is not UTF-8.
    OverwriteGuard(const QString& path, QString encoding, bool force);

    /// For a text form. `kept` is what the level's own file holds besides it.
    Replacement replaceByText(const Level& level, const KeptText& kept, LevelForm form) const;
    /// For a form that has no place for code or comments. Returns the map that is there, if it is one.
    std::optional<MapSurvey> allowOtherForm() const;
    /// For an exported page, which may replace another, unless that is a set's and this a level's.
    void allowPage(bool ofSet) const;
    /// For a loss that only the writer can see.
    void requireForce(const QStringList& lost, bool needsEncoding = false) const;

private:
    std::optional<MapSurvey> checkMap() const;

    QString m_path;
    QString m_encoding;
    bool m_force;
    QByteArray m_bytes;
};

} // namespace sortie
