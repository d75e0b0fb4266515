#pragma once

#include "game/files/file_error.h"
#include "game/scramble/level/level.h"

#include <QByteArray>

namespace sortie {

enum class LevelForm : std::uint8_t { Script, Plain, Tiled, Page };

/// What a file holds besides the level, to be written back on saving.
struct KeptText {
    QString comments;   ///< Whole lines from the top of the file, without the settings.
    QString codeBefore; ///< JavaScript up to the string. Both are empty if the file only declares `terrain`.
    QString codeAfter;
    QString below; ///< Whole lines of text under the rows, or of comments under the script.
    bool operator==(const KeptText&) const = default;
};

/// What the reader took a text for where it could mean two things. Each names its line; a clean file has none.
using ReadingNotes = std::vector<Phrase>;

struct LevelFile {
    Level level;
    KeptText kept;
    LevelForm form = LevelForm::Script; ///< The form it was read from.
    ReadingNotes notes;
};

/// Reads any form, told by the content. `encoding` is for text that has no BOM and is not UTF-8.
LevelFile readLevelFile(const QString& path, const QString& encoding = {});
/// The same, for bytes already read from `path`.
LevelFile levelFileFromBytes(const QByteArray& bytes, const QString& path, const QString& encoding = {});

/// The bytes of a file in a text form. Throws FileError for a level that could not be read back.
QByteArray levelFileToBytes(const Level& level, const KeptText& kept, LevelForm form);

} // namespace sortie
