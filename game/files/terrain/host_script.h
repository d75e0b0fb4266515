#pragma once

#include "game/files/terrain/script_scanner.h"
#include "game/files/terrain/script_string.h"
#include "game/scramble/level/level.h"

#include <functional>

namespace sortie {

/// Someone's script that declares `terrain`, taken apart so that another level can be put into it.
class HostScript {
public:
    /// The text may have any line ends. Nothing if it declares no `terrain`; throws FileError if it does so in a way
    /// that cannot be replaced.
    static std::optional<HostScript> find(const QString& text);

    /// Whether there is more than the declaration and comments.
    bool hasCode() const;
    /// Whether it has a comment, other than a setting, that the other script lacks.
    bool hasCommentsBeyond(const QByteArray& utf8) const;

    /// The text with only its string and its settings changed. Cells that fail `canSpell` are written as escapes.
    /// Unless the level came from this script, comments that give a name, an author or a description all stay.
    QString withLevel(const Level& level, bool cameFromHere, const std::function<bool(const QString&)>& canSpell) const;

private:
    /// All but the string and the settings.
    QString surroundings() const;
    qsizetype indexInText(qsizetype indexInLines) const;

    QString m_text;
    QString m_lines; ///< The text with LF for each line end. The indices below are into this.
    TerrainDeclaration m_declaration;
    ScriptString m_string;
};

/// The text without its JavaScript comments, which are added to `comments`. Quotes are not looked at.
QString withoutComments(const QString& text, QStringList* comments = nullptr);

} // namespace sortie
