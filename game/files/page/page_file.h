#pragma once

#include "game/files/level_file.h"

#include <memory>
#include <optional>

namespace sortie {

/// What an exported page holds for Sortie to read back.
struct PageLevels {
    struct Entry {
        std::shared_ptr<const Level> level;
        QString stem; ///< Of its file's name.
    };
    struct SetHeading {
        QString name;
        QString author;
    };

    std::vector<Entry> levels;
    std::optional<SetHeading> set; ///< Without it there is one level.
};

/// A page of a set was opened as one level.
class PageOfSet : public FileError {
public:
    explicit PageOfSet(PageLevels content);
    PageLevels content;
};

/// As decodeText, but a page that is cut in the middle of a character is refused as cut.
QString decodeTextOrPage(const QByteArray& bytes, const QString& encoding);

bool isWebPage(const QString& text);
/// Nothing unless the text is a page that Sortie exported. Throws FileError.
std::optional<PageLevels> levelsOfPage(const QString& text);
/// The same, for a page of one level. Throws PageOfSet for a set's.
std::optional<LevelFile> levelOfPage(const QString& text);

/// The element for a page that these read. It must come before any of the user's text. Throws FileError.
QByteArray levelsElement(const PageLevels& content);

} // namespace sortie
