#include "game/files/terrain/other_formats.h"

#include "game/files/file_error.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace sortie {

void refuseOtherMapFormats(const QString& text) {
    static const QRegularExpression json(QStringLiteral(R"(\A\s*\{\s*"[^"]*"\s*:)"));
    static const QRegularExpression script(QStringLiteral(R"(\A\s*(\(function ?\(name, ?data\)|return \{\n))"));
    static const QRegularExpression csv(QStringLiteral(R"(\A(?=[^\n]*[1-7])[-\d]+,[-\d,]+\n[-\d]+,[-\d,\n]+\z)"));
    const QString start = text.left(4096);
    const bool isJson = json.match(start).hasMatch() && QStringView(text).trimmed().endsWith(u'}');
    const auto hasKey = [&](QStringView key) { return isJson && text.contains(u'"' + key.toString() + u'"'); };
    const auto refuseExport = [](const QString& format) {
        throw FileError(QCoreApplication::translate("OtherFormats", "This is a map in Tiled’s %1 format, which Sortie "
                                                                    "does not read. Save it from Tiled as .tmx.")
                            .arg(format));
    };

    if (hasKey(u"__header__") || hasKey(u"jsonVersion") || hasKey(u"layerInstances"))
        throw FileError(QCoreApplication::translate(
            "OtherFormats",
            "This is an LDtk project, which Sortie does not read. Turn on LDtk’s export of Tiled files, "
            "and open the .tmx that it saves, with a “glyph” property on each tile."));
    if (hasKey(u"tilewidth") && hasKey(u"layers"))
        refuseExport("JSON");
    if (hasKey(u"tilewidth"))
        throw FileError(QCoreApplication::translate(
            "OtherFormats", "This is a Tiled tileset in JSON. Open the map that uses it, saved as .tmx."));
    if (script.match(start).hasMatch() && text.contains(u"tilewidth"))
        refuseExport(start.contains(u"function") ? "JavaScript" : "Lua");
    if (csv.match(start).hasMatch())
        refuseExport("CSV");
    if (isJson)
        throw FileError(QCoreApplication::translate("OtherFormats", "This is JSON, not a level. A level is plain rows, "
                                                                    "JavaScript or a Tiled map saved as .tmx."));
}

} // namespace sortie
