#include "game/files/file_reading.h"
#include "game/files/terrain/level_settings.h"
#include "game/files/terrain/terrain_rows.h"
#include "game/files/tiled/tiled_cells.h"
#include "game/files/tiled/tiled_map.h"
#include "game/files/tiled/tiled_xml.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QSet>
#include <QStringDecoder>
#include <QVariant>

#include <algorithm>
#include <functional>

namespace sortie {
namespace {

/// In all layers together, since a few kilobytes can unpack to a full layer.
constexpr qint64 maxLayerTiles = 32'000'000;

QString firstWords(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return QString(decoder.decode(bytes.left(256))).simplified();
}

bool isJson(const QByteArray& bytes) {
    return firstWords(bytes).startsWith(u'{');
}

void noteProperty(Tileset& tileset, quint32 id, const QString& name, const QString& value) {
    if (const auto glyph = name == u"glyph" ? glyphInProperty(value) : std::nullopt)
        tileset.glyphs.insert(id, *glyph);
}

Tileset tilesetInJson(const QJsonObject& json) {
    Tileset tileset;
    for (const auto& entry : json[u"tiles"].toArray()) {
        const QJsonObject tile = entry.toObject();
        for (const auto& field : tile[u"properties"].toArray()) {
            const QJsonObject property = field.toObject();
            noteProperty(tileset, tile[u"id"].toInt(), property[u"name"].toString(),
                         property[u"value"].toVariant().toString());
        }
    }
    return tileset;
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
        readLayers(0, {});
        if (m_layers == 0)
            throw FileError(tr("The map has no visible tile layer."));

        LevelFile file = composePatches(std::move(m_patches), size, m_tilesets);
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
    void readLayers(int groups, QPointF groupOffset) {
        while (nextChild()) {
            const bool visible = attribute(u"visible") != u"0" && !isTransparent();
            const QPointF offset =
                groupOffset + QPointF(attribute(u"offsetx").toDouble(), attribute(u"offsety").toDouble());
            if (is(u"tileset")) {
                readTileset();
            } else if (is(u"properties") && groups == 0) {
                readProperties([this](const QString& key, const QString& value) { readSetting({key, value}); });
            } else if (is(u"layer") && visible) {
                readLayer(offset);
            } else if (is(u"group") && visible) {
                readLayers(groups + 1, offset);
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

    bool isTransparent() const { return !attribute(u"opacity").isEmpty() && attribute(u"opacity").toDouble() <= 0; }

    void readObjects() {
        while (nextChild()) {
            const QString source = attribute(u"template");
            if (attribute(u"visible") != u"0" &&
                (!attribute(u"gid").isEmpty() || (!source.isEmpty() && isTileTemplate(source))))
                fail(tr("A tile is placed as an object. Paint it on a tile layer, or hide the object layer."));
            finishElement();
        }
    }

    /// Calls `read(bytes)` for a file that the map names. `failure` has a place for its name and for the cause.
    template <typename Read>
    void readExternal(const QString& source, const QString& failure, const Read& read) {
        try {
            const QByteArray bytes = m_loadTileset(source);
            requireFileSize(m_externalBytes += bytes.size());
            read(bytes);
        } catch (const FileError& error) {
            fail(failure.arg(source, error.message()));
        }
    }

    bool isTileTemplate(const QString& source) {
        if (m_otherTemplates.contains(source))
            return false;
        bool isTile = false;
        readExternal(source, tr("The template “%1” cannot be read: %2"), [&](const QByteArray& bytes) {
            if (isJson(bytes)) {
                isTile = parseJsonObject(bytes).value(u"object").toObject().contains(u"gid");
                return;
            }
            TiledXml xml(bytes);
            for (xml.enterRoot(u"template"); xml.nextChild(); xml.finishElement())
                isTile = isTile || !xml.attribute(u"gid").isEmpty();
        });
        if (!isTile)
            m_otherTemplates.insert(source);
        return isTile;
    }

    void readTileset() {
        Tileset& tileset = m_tilesets[number(u"firstgid")];
        const QString source = attribute(u"source");
        if (source.isEmpty()) {
            tileset = readTiles();
            return;
        }
        finishElement();
        readExternal(source, tr("The tileset “%1” cannot be read: %2"), [&](const QByteArray& bytes) {
            if (isJson(bytes)) {
                tileset = tilesetInJson(parseJsonObject(bytes));
                return;
            }
            TiledReader external(bytes, m_loadTileset);
            external.enterRoot(u"tileset");
            tileset = external.readTiles();
        });
        tileset.name = source;
    }

    Tileset readTiles() {
        Tileset tileset{attribute(u"name"), {}};
        while (nextChild()) {
            if (is(u"tile"))
                readTile(number(u"id"), tileset);
            else
                finishElement();
        }
        return tileset;
    }

    void readTile(quint32 id, Tileset& tileset) {
        while (nextChild()) {
            if (is(u"properties"))
                readProperties(
                    [&](const QString& name, const QString& value) { noteProperty(tileset, id, name, value); });
            else
                finishElement();
        }
    }

    QRect areaAttributes() const { return {number(u"x"), number(u"y"), number(u"width"), number(u"height")}; }

    void readLayer(QPointF offset) {
        ++m_layers;
        const auto hasTiles = [](const TilePatch& patch) { return std::ranges::any_of(patch.tiles, std::identity()); };
        const qsizetype patchesBelow = std::ssize(m_patches);
        const QRect area = areaAttributes();
        while (nextChild()) {
            if (is(u"data"))
                readPatch(area, attribute(u"encoding"), attribute(u"compression"));
            else
                finishElement();
        }
        if (!offset.isNull() && std::any_of(m_patches.begin() + patchesBelow, m_patches.end(), hasTiles))
            fail(tr("The layer that ends here is moved off the grid. Set its offset, and its group’s, to 0 in Tiled."));
    }

    /// A <data> element holds text, <tile> elements, or <chunk> elements that hold either.
    void readPatch(QRect area, const QString& encoding, const QString& compression) {
        const QByteArrayView csv = plainCsv();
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
        if (tiles.empty() && csv.isEmpty() && QStringView(text).trimmed().isEmpty())
            return;

        const qint64 count = area.isValid() ? qint64{area.width()} * area.height() : 0;
        m_layerTiles += count;
        if (m_layerTiles > maxLayerTiles)
            fail(tr("The layers have more than the limit of 32,000,000 tiles between them."));
        if (tiles.empty() && count > 0)
            tiles = decodeTiles(csv.isEmpty() ? QByteArrayView(text.toLatin1()) : csv, encoding, compression, count);
        if (count == 0 || std::ssize(tiles) != count)
            fail(tr("The layer data that ends here is damaged, or is not %1 by %2 tiles.")
                     .arg(area.width())
                     .arg(area.height()));
        m_patches.push_back({area, std::move(tiles)});
    }

    const TilesetLoader& m_loadTileset;
    LevelSettings m_settings;
    Tilesets m_tilesets;
    QSet<QString> m_otherTemplates; ///< Those found to hold no tile.
    std::vector<TilePatch> m_patches;
    int m_layers = 0;
    qint64 m_layerTiles = 0;
    qint64 m_externalBytes = 0;
};

} // namespace

std::optional<Glyph> glyphInProperty(QStringView value) {
    bool isCode = false;
    const uint code = value.startsWith(u"U+") ? value.sliced(2).toUInt(&isCode, 16) : 0;
    return isCode && code <= QChar::LastValidCodePoint ? glyphFromText(glyphText(Glyph{code})) : glyphFromText(value);
}

bool looksLikeTiledMap(const QByteArray& bytes) {
    const QString text = firstWords(bytes);
    return text.startsWith(u"<?xml") || text.startsWith(u"<map ") || text.startsWith(u"<!DOCTYPE map") ||
           (text.startsWith(u"<!--") && bytes.contains("<map "));
}

LevelFile parseTiledMap(const QByteArray& bytes, const TilesetLoader& loadTileset) {
    return TiledReader(bytes, loadTileset).readMap();
}

} // namespace sortie
