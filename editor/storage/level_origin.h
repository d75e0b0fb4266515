#pragma once

#include "game/files/level_file.h"

namespace sortie {

/// Where the open level came from, and all that saving it there needs besides the level.
struct LevelOrigin {
    QString path;     ///< Absolute. Empty for an untitled level.
    QString encoding; ///< As the user chose it; empty for UTF-8.
    LevelForm form = LevelForm::Script;
    KeptText kept;
    QByteArray fingerprint; ///< Of the file as it was last read or written.
    ReadingNotes notes;     ///< Of the last reading; what Sortie writes leaves no doubt.
};

struct StoredLevel {
    Level level;
    LevelOrigin origin;
};

/// Throws FileError. A built-in level, or that of a page, comes back untitled.
StoredLevel readStoredLevel(const QString& path, const QString& encoding);

QByteArray fingerprintOf(const QByteArray& bytes);
/// Empty if there is no such file.
QByteArray fingerprintOfFile(const QString& path);

/// The file's name, or for an untitled level its own name.
QString displayNameOf(const Level& level, const LevelOrigin& origin);
QString displayNameOf(const QString& path, const QString& name, const QString& fallback);
/// A name to suggest for a file of this level, without an extension.
QString fileStemOf(const Level& level, const LevelOrigin& origin);

} // namespace sortie
