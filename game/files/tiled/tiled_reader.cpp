#include "game/files/file_reading.h"
#include "game/files/terrain/level_settings.h"
#include "game/files/terrain/terrain_rows.h"
#include "game/files/tiled/tiled_cells.h"
#include "game/files/tiled/tiled_map.h"
#include "game/files/tiled/tiled_xml.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QStringDecoder>
#include <QVariant>

#include <algorithm>

namespace sortie {
namespace {

/// In all layers together, since a few kilobytes can unpack to a full layer.
constexpr qint64 maxLayerTiles = 32'000'000;

QString firstWords(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return QString(decoder.decode(bytes.left(256))).simplified();
}

class TiledReader : TiledXml {
    Q_DECLARE_TR_FUNCTIONS(Tiled)

public:
    TiledReader(const QByteArray& bytes, const TilesetLoader& loadTileset)
        : TiledXml(bytes), m_loadTileset(loadTileset) {}

    LevelFile readMap() {
        enterRoot(u"map");
        if (const QString orientation = attribute(u"orientation");
            !orientation.isEmpty() && orientation != u"orthogonal")
            fail(tr("Only an orthogonal map can be a level."));
        const bool infinite = number(u"infinite") != 0;
        // An infinite map has no size but the one it had before, which keeps any sky at its right end.
        const QSize size = infinite ? QSize(std::clamp(number(u"width"), 1, maxColumns), 1)
                                    : QSize(number(u"width"), number(u"height"));
        requireLevelSize(size.width(), size.height());
        readLayers(0);
        if (m_layers == 0)
            throw FileError(tr("The map has no visible tile layer."));

        LevelFile file{composePatches(std::move(m_patches), size, m_glyphs), {}, LevelForm::Tiled};
        requireReadable(file.level);
        file.level.settings = m_settings;
        return file;
    }

private:
    /// Calls `use(name, value)` for each.
    template <typename Use>
    void readProperties(const Use& use) {
        while (nextChild()) {
            const QString name = attribute(u"name");
            const QString value = attribute(u"value");
            use(name, value + finishElement());
        }
    }

    /// The children of the map, or of a group, from the lowest layer up.
    void readLayers(int groups) {
        while (nextChild()) {
            const bool visible = attribute(u"visible") != u"0";
            if (is(u"tileset")) {
                readTileset();
            } else if (is(u"properties") && groups == 0) {
                readProperties([this](const QString& key, const QString& value) { readSetting({key, value}); });
            } else if (is(u"layer") && visible) {
                readLayer();
            } else if (is(u"group") && visible) {
                requireNoOffset();
                readLayers(groups + 1);
            } else if (is(u"objectgroup") && visible) {
                readObjects();
            } else {
                finishElement();
            }
        }
    }

    void readSetting(const Setting& setting) {
        if (!applySetting(setting, m_settings) && settingKeys().contains(setting.key))
            fail(tr("“%1” must be “calm”, or any of “launch”, “ufos” and “fireballs”.").arg(setting.key));
    }

    void readObjects() {
        while (nextChild()) {
            if (!attribute(u"gid").isEmpty())
                fail(tr("A tile is placed as an object. Paint it on a tile layer, or hide the object layer."));
            finishElement();
        }
    }

    void requireNoOffset() const {
        if (attribute(u"offsetx").toDouble() != 0 || attribute(u"offsety").toDouble() != 0)
            fail(tr("A layer is moved off the grid. Set its offset to 0 in Tiled."));
    }

    void readTileset() {
        const quint32 firstId = number(u"firstgid");
        const QString source = attribute(u"source");
        if (source.isEmpty()) {
            readTiles(firstId, m_glyphs);
            return;
        }
        finishElement();
        try {
            const QByteArray bytes = m_loadTileset(source);
            requireFileSize(m_tilesetBytes += bytes.size());
            readExternalTileset(bytes, firstId);
        } catch (const FileError& error) {
            fail(tr("The tileset “%1” cannot be read: %2").arg(source, error.message()));
        }
    }

    void readExternalTileset(const QByteArray& bytes, quint32 firstId) {
        if (!firstWords(bytes).startsWith(u'{')) {
            TiledReader external(bytes, m_loadTileset);
            external.enterRoot(u"tileset");
            external.readTiles(firstId, m_glyphs);
            return;
        }
        for (const auto& tile : parseJsonObject(bytes).value(u"tiles").toArray()) {
            const QJsonObject fields = tile.toObject();
            for (const auto& entry : fields[u"properties"].toArray()) {
                const QJsonObject property = entry.toObject();
                const auto glyph = glyphInProperty(property[u"value"].toVariant().toString());
                if (property[u"name"] == "glyph" && glyph)
                    m_glyphs.insert(firstId + fields[u"id"].toInt(), *glyph);
            }
        }
    }

    void readTiles(quint32 firstId, QHash<quint32, Glyph>& glyphs) {
        while (nextChild()) {
            if (is(u"tile"))
                readTile(firstId + number(u"id"), glyphs);
            else
                finishElement();
        }
    }

    void readTile(quint32 id, QHash<quint32, Glyph>& glyphs) {
        while (nextChild()) {
            if (!is(u"properties")) {
                finishElement();
                continue;
            }
            readProperties([&](const QString& name, const QString& value) {
                const auto glyph = name == u"glyph" ? glyphInProperty(value) : std::nullopt;
                if (glyph)
                    glyphs.insert(id, *glyph);
            });
        }
    }

    QRect areaAttributes() const { return {number(u"x"), number(u"y"), number(u"width"), number(u"height")}; }

    void readLayer() {
        requireNoOffset();
        ++m_layers;
        const QRect area = areaAttributes();
        while (nextChild()) {
            if (is(u"data"))
                readPatch(area, attribute(u"encoding"), attribute(u"compression"));
            else
                finishElement();
        }
    }

    /// A <data> element holds text, <tile> elements, or <chunk> elements that hold either.
    void readPatch(QRect area, const QString& encoding, const QString& compression) {
        QString text;
        std::vector<quint32> tiles;
        while (nextChild(&text)) {
            if (is(u"chunk")) {
                readPatch(areaAttributes(), encoding, compression);
            } else {
                tiles.push_back(attribute(u"gid").toUInt());
                finishElement();
            }
        }
        if (tiles.empty() && QStringView(text).trimmed().isEmpty())
            return;

        const qint64 count = area.isValid() ? qint64{area.width()} * area.height() : 0;
        m_layerTiles += count;
        if (m_layerTiles > maxLayerTiles)
            fail(tr("The layers have more than the limit of 32,000,000 tiles between them."));
        if (tiles.empty() && count > 0)
            tiles = decodeTiles(text, encoding, compression, count);
        if (count == 0 || std::ssize(tiles) != count)
            fail(tr("The layer data that ends here is damaged, or is not %1 by %2 tiles.")
                     .arg(area.width())
                     .arg(area.height()));
        m_patches.push_back({area, std::move(tiles)});
    }

    const TilesetLoader& m_loadTileset;
    LevelSettings m_settings;
    QHash<quint32, Glyph> m_glyphs;
    std::vector<TilePatch> m_patches;
    int m_layers = 0;
    qint64 m_layerTiles = 0;
    qint64 m_tilesetBytes = 0;
};

} // namespace

std::optional<Glyph> glyphInProperty(QStringView value) {
    bool isCode = false;
    const uint code = value.startsWith(u"U+") ? value.sliced(2).toUInt(&isCode, 16) : 0;
    return isCode && code <= QChar::LastValidCodePoint ? glyphFromText(glyphText(Glyph{code})) : glyphFromText(value);
}

bool looksLikeTiledMap(const QByteArray& bytes) {
    const QString text = firstWords(bytes);
    return text.startsWith(u"<?xml") || text.startsWith(u"<map ");
}

LevelFile parseTiledMap(const QByteArray& bytes, const TilesetLoader& loadTileset) {
    return TiledReader(bytes, loadTileset).readMap();
}

} // namespace sortie
