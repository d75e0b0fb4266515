#pragma once

#include <QList>
#include <QStringList>
#include <QStringView>

#include <optional>

namespace sortie {

/// Where a script gives `terrain` its value. All are indices into the text.
struct TerrainDeclaration {
    qsizetype value = 0;           ///< Just after the equals sign.
    QList<qsizetype> settingLines; ///< The starts of the setting comments above it, the first of each key.
    qsizetype codeStart = 0;       ///< The script is the whole text, or stands between Markdown's fences.
    qsizetype codeEnd = 0;
    std::optional<qsizetype> changed;           ///< A later place that adds to it or gives it another value.
    std::optional<qsizetype> changedInFunction; ///< The same, in code that may never run.
    std::optional<qsizetype> unpackedInto;      ///< A later place such as `[terrain] = …`.
    QStringList doubledKeys;                    ///< Of the setting comments that come again above it.
};

/// Looks through JavaScript, passing over comments, strings and regular expressions. Any text may be given.
std::optional<TerrainDeclaration> findTerrainDeclaration(QStringView text);

/// Throws FileError if there is a place in the text where `terrain` is changed.
void refuseChange(QStringView text, std::optional<qsizetype> place);

inline bool endsScriptLine(QChar unit) {
    return unit == u'\n' || unit == QChar::LineSeparator || unit == QChar::ParagraphSeparator;
}

/// The index after the comment at `at`, before its line end; `at` itself if no comment starts there.
qsizetype endOfComment(QStringView text, qsizetype at);

} // namespace sortie
