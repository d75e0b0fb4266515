#pragma once

#include <QList>
#include <QStringView>

#include <optional>

namespace sortie {

/// Where a script gives `terrain` its value. All are indices into the text.
struct TerrainDeclaration {
    qsizetype value = 0;              ///< Just after the equals sign.
    std::optional<qsizetype> changed; ///< A later place that adds to it or gives it another value.
    QList<qsizetype> settingLines;    ///< The starts of the setting comments above it, the first of each key.
};

/// Looks through JavaScript, passing over comments, strings and regular expressions. Any text may be given.
std::optional<TerrainDeclaration> findTerrainDeclaration(QStringView text);

/// The index after the comment at `at`, before its line end; `at` itself if no comment starts there.
qsizetype endOfComment(QStringView text, qsizetype at);

} // namespace sortie
