#include "game/files/terrain/level_settings.h"
#include "game/files/terrain/terrain_rows.h"
#include "game/files/tiled/tiled_map.h"

#include <QRegularExpression>
#include <QVariant>
#include <QXmlStreamWriter>

#include <algorithm>
#include <array>
#include <charconv>

namespace sortie {
namespace {

using XmlAttributes = std::initializer_list<std::pair<const char*, QVariant>>;

void openElement(QXmlStreamWriter& xml, const QString& name, XmlAttributes attributes = {}) {
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes)
        xml.writeAttribute(key, value.toString());
}

void writeTiledProperties(QXmlStreamWriter& xml, const QList<Setting>& properties) {
    openElement(xml, "properties");
    for (const Setting& property : properties) {
        openElement(xml, "property", {{"name", property.key}, {"value", property.value}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeTileset(QXmlStreamWriter& xml, const std::vector<Glyph>& glyphs, const QString& imageSource) {
    const int rows = tilesetRows(glyphs);
    openElement(xml, "tileset",
                {{"firstgid", 1},
                 {"name", ownTilesetName.toString()},
                 {"tilewidth", cellWidth},
                 {"tileheight", cellHeight},
                 {"tilecount", rows * tilesetColumns},
                 {"columns", tilesetColumns}});
    openElement(xml, "image",
                {{"source", imageSource}, {"width", tilesetColumns * cellWidth}, {"height", rows * cellHeight}});
    xml.writeEndElement();
    for (int id = 0; id < std::ssize(glyphs); ++id) {
        const auto code = static_cast<char32_t>(glyphs[id]);
        openElement(xml, "tile", {{"id", id}});
        writeTiledProperties(
            xml, {{"glyph", QChar::isPrint(code) ? glyphText(glyphs[id]) : QString::asprintf("U+%04X", code)}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

QString tilesAsCsv(const Level& level, const std::vector<Glyph>& glyphs) {
    std::string csv;
    for (int row = 0; row < level.rows(); ++row) {
        csv += '\n';
        for (int column = 0; column < level.columns(); ++column) {
            const Glyph glyph = level.at({column, row});
            const auto id =
                glyph == Glyph::Sky ? 0 : 1 + std::find(glyphs.begin(), glyphs.end(), glyph) - glyphs.begin();
            std::array<char, 20> digits{};
            csv.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), id).ptr);
            csv += ',';
        }
    }
    csv.back() = '\n';
    return QString::fromStdString(csv);
}

} // namespace

std::vector<Glyph> tilesetGlyphs(const Level& level) {
    std::vector<Glyph> glyphs;
    for (const GlyphInfo& info : glyphTable())
        glyphs.push_back(info.glyph);
    const std::vector<Glyph> unknown = requireReadable(level);
    glyphs.insert(glyphs.end(), unknown.begin(), unknown.end());
    // Sky fills the last row, so that every tile has a glyph.
    glyphs.resize(static_cast<std::size_t>(tilesetRows(glyphs)) * tilesetColumns, Glyph::Sky);
    return glyphs;
}

QByteArray formatTiledMap(const Level& level, const QString& imageSource, const std::vector<Glyph>& glyphs) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    openElement(xml, "map",
                {{"version", "1.8"},
                 {"orientation", "orthogonal"},
                 {"renderorder", "right-down"},
                 {"width", level.columns()},
                 {"height", level.rows()},
                 {"tilewidth", cellWidth},
                 {"tileheight", cellHeight},
                 {"infinite", 0},
                 {"backgroundcolor", "#0b1030"},
                 {"nextlayerid", 2},
                 {"nextobjectid", 1}});
    // The defaults too, so that they can be changed in Tiled.
    // These are always there, ready to be filled in.
    static const QStringList usual = settingKeys().filter(QRegularExpression("^(name|author|stage .)$"));
    writeTiledProperties(xml, listSettings(level.settings, usual));
    writeTileset(xml, glyphs, imageSource);
    openElement(xml, "layer", {{"id", 1}, {"name", "Terrain"}, {"width", level.columns()}, {"height", level.rows()}});
    openElement(xml, "data", {{"encoding", "csv"}});
    xml.writeCharacters(tilesAsCsv(level, glyphs));
    xml.writeEndDocument();
    return bytes;
}

} // namespace sortie
