#include "game/files/tiled/tiled_survey.h"

#include "game/files/terrain/level_settings.h"
#include "game/files/terrain/terrain_rows.h"
#include "game/files/tiled/tiled_map.h"
#include "game/files/tiled/tiled_xml.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

namespace sortie {
namespace {

/// Each element that survives, by its place, with the attributes that survive: "name=value" with that value only.
/// They are what Sortie writes, and what Tiled makes of that when it saves.
const QHash<QString, QStringList>& survivingXml() {
    static const QString tileWidth = "tilewidth=" + QString::number(cellWidth);
    static const QString tileHeight = "tileheight=" + QString::number(cellHeight);
    static const QHash<QString, QStringList> elements{
        {"/map",
         {"version", "tiledversion", "orientation=orthogonal", "renderorder=right-down", "compressionlevel=-1", "width",
          "height", tileWidth, tileHeight, "infinite=0", "backgroundcolor=#0b1030", "nextlayerid", "nextobjectid"}},
        {"/map/properties", {}},
        {"/map/properties/property", {"name", "value", "type=string"}},
        {"/map/tileset",
         {"firstgid=1", "name=" + ownTilesetName.toString(), tileWidth, tileHeight, "tilecount", "columns"}},
        {"/map/tileset/image", {"source", "width=" + QString::number(tilesetColumns * cellWidth), "height"}},
        {"/map/tileset/tile", {"id"}},
        {"/map/tileset/tile/properties", {}},
        {"/map/tileset/tile/properties/property", {"name", "value", "type=string"}},
        {"/map/layer", {"id", "name=Terrain", "width", "height"}},
        {"/map/layer/data", {"encoding", "compression"}},
        {"/map/layer/data/tile", {"gid"}},
    };
    return elements;
}

class MapSurveyor {
    Q_DECLARE_TR_FUNCTIONS(MapSurvey)

public:
    explicit MapSurveyor(const QByteArray& bytes) : m_source(bytes) {}

    std::optional<MapSurvey> run() {
        if (!m_source.nextChild() || !m_source.is(u"map"))
            return std::nullopt;
        visit("/map");
        m_source.finishDocument();
        if (m_source.hadComments())
            note(tr("the comments in the XML"));
        if (m_tileCount > std::ssize(m_survey.glyphs))
            note(tr("tiles that have no glyph"));
        return m_survey;
    }

private:
    void visit(const QString& place) {
        const auto allowed = survivingXml().constFind(place);
        if (allowed == survivingXml().cend() || !take(place)) {
            note(describeElement(place.section(u'/', -1)));
            m_source.finishElement();
            return;
        }
        for (const QXmlStreamAttribute& attribute : m_source.attributes()) {
            const QString name = attribute.qualifiedName().toString();
            const QString value = attribute.value().toString();
            if (!allowed->contains(name) && !allowed->contains(name + u'=' + value))
                note(tr("%1=“%2” of <%3>").arg(name, value.left(60), place.section(u'/', -1)));
        }
        while (m_source.nextChild())
            visit(place + u'/' + m_source.name());
    }

    /// False if the element is one too many, or is not Sortie's.
    bool take(const QString& place) {
        const QString name = m_source.attribute(u"name");
        const QString value = m_source.attribute(u"value");
        if (place == u"/map/layer")
            return ++m_layers == 1;
        if (place == u"/map/tileset") {
            m_tileCount = m_tilesets == 0 ? m_source.number(u"tilecount") : m_tileCount;
            return ++m_tilesets == 1;
        }
        if (place == u"/map/tileset/image")
            m_survey.image = m_source.attribute(u"source");
        if (place == u"/map/tileset/tile")
            return m_source.number(u"id") == std::ssize(m_survey.glyphs);
        if (LevelSettings scratch; place == u"/map/properties/property")
            return applySetting({name, value}, scratch);
        if (place == u"/map/tileset/tile/properties/property") {
            const std::optional<Glyph> glyph = name == u"glyph" ? glyphInProperty(value) : std::nullopt;
            if (glyph)
                m_survey.glyphs.push_back(*glyph);
            return glyph.has_value();
        }
        return true;
    }

    QString describeElement(const QString& element) const {
        const QHash<QString, QString> kinds{
            {"layer", tr("the tile layer “%1”")},       {"objectgroup", tr("the object layer “%1”")},
            {"imagelayer", tr("the image layer “%1”")}, {"group", tr("the group of layers “%1”")},
            {"tileset", tr("the tileset “%1”")},        {"property", tr("the property “%1”")}};
        const QString name = m_source.attribute(u"name") + m_source.attribute(u"source");
        return kinds.contains(element) ? kinds[element].arg(name.left(60)) : tr("the element <%1>").arg(element);
    }

    void note(const QString& extra) {
        constexpr int maxNamed = 12;
        if (m_survey.extras.size() <= maxNamed && !m_survey.extras.contains(extra))
            m_survey.extras << (m_survey.extras.size() < maxNamed ? extra : tr("and more"));
    }

    TiledXml m_source;
    MapSurvey m_survey;
    int m_layers = 0;
    int m_tilesets = 0;
    int m_tileCount = 0;
};

} // namespace

QStringList MapSurvey::foreignImage() const {
    static const QRegularExpression ownName(QStringLiteral(R"(\A([^/]*-tiles(-\d+)?\.png)?\z)"));
    if (ownName.match(image).hasMatch())
        return {};
    return {QCoreApplication::translate("MapSurvey", "the link to the picture “%1”").arg(image)};
}

std::optional<MapSurvey> surveyMap(const QByteArray& bytes) {
    // A map that was edited by hand may open with a comment.
    const bool opensWithComment = bytes.left(256).trimmed().startsWith("<!") && bytes.contains("<map");
    return looksLikeTiledMap(bytes) || opensWithComment ? MapSurveyor(bytes).run() : std::nullopt;
}

} // namespace sortie
