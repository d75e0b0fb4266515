#include "game/files/terrain/terrain_text.h"
#include "game/files/tiled/tiled_map.h"
#include "tests/game/files/refusal.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

using namespace sortie;

class TiledMapTest : public QObject {
    Q_OBJECT

    /// Three columns by one row. Tile 1 is ground, 2 a rising slope, 3 a falling one, and 4 has no glyph.
    static LevelFile mapOf(const QString& body, const QString& attributes = {}) {
        QString tiles;
        for (int id = 0; id < 3; ++id)
            tiles += QString("<tile id='%1'><properties><property name='glyph' value='%2'/></properties></tile>")
                         .arg(id)
                         .arg(QString("■▲△").at(id));
        const QString xml = "<map width='3' height='1' %1><tileset firstgid='1' name='Sortie'>%2</tileset>\n%3</map>";
        return levelFileFromBytes(xml.arg(attributes, tiles, body).toUtf8(), test::dataPath("map.tmx"));
    }
    static QString layer(const QString& csv, const QString& attributes = {}) {
        return QString("<layer width='3' height='1' %1><data encoding='csv'>%2</data></layer>").arg(attributes, csv);
    }
    /// In Tiled's own layout, which is read by a shorter way.
    static QString tiledLayer(const QString& csv, const QString& attributes = {}) {
        return layer('\n' + csv + "\n ", attributes).replace('\'', '"');
    }
    static QString topRow(const LevelFile& file) { return rowsToText(file.level).section('\n', 0, 0); }

private slots:
    void whatIsWrittenReadsBack() {
        Level level = test::jumbledLevel(30, 1, U"<&\"\x01\uffff😀\u2028");
        level.resize(33, 20);
        level.settings = {" <a>\n\x02 ", "\"Ann\" & 鳩", {Waves{true, true, true, 25}},
                          true,          "About",        {{{Look::Ice, "First"}}}};
        const LevelFile file = levelFileFromBytes(formatTiledMap(level, "tiles.png", tilesetGlyphs(level)), {});
        QVERIFY(file.level == level);
        QCOMPARE(file.form, LevelForm::Tiled);
    }

    void theUpperVisibleLayerWins() {
        const LevelFile file =
            mapOf(layer("1,1,4") + "<group>" + layer("0,2,3") + "</group>" + layer("3,3,3", "visible='0'"));
        QCOMPARE(topRow(file), "■▲△");
        QCOMPARE(file.level.rows(), playRows);
    }

    void tiledsOwnLayoutReadsLikeAnyOther() {
        const QString lower = tiledLayer("1,1,\r\n1");
        const QString upper = tiledLayer("0,2,0");
        const QString other = tiledLayer("3,3,3");
        for (const QString& between : {QString(), layer("1,0,0"), tiledLayer("3,3,3", "visible='0'"),
                                       tiledLayer("&#49;,0,0"), "<!--" + other + "-->", "<?note " + other + "?>",
                                       "<x><![CDATA[" + other + "]]></x>", QString("<x a='>'/>")})
            QCOMPARE(topRow(mapOf(lower + between + upper)), QString("■▲■"));
        VERIFY_REFUSED(mapOf(lower + tiledLayer("1,1")), "line 7, column 8");
        VERIFY_REFUSED(mapOf(tiledLayer("1,1,1\n1")), "not 3 by 1 tiles");
    }

    void flippedSlopesAreMirrored() {
        const auto flipped = [](quint32 bits) {
            return topRow(mapOf(layer(QString("%1,%2,%3").arg(bits | 1).arg(bits | 2).arg(bits | 3))));
        };
        QCOMPARE(flipped(0x8000'0000), "■△▲");
        QCOMPARE(flipped(0x4000'0000), "■▼▽");
        QCOMPARE(flipped(0xc000'0000), "■▽▼");
        QCOMPARE(flipped(0xa000'0000), "■△▽"); // A quarter turn clockwise.
    }

    void anInfiniteMapGrowsToHoldEveryTile() {
        QCOMPARE(topRow(mapOf("<layer><data encoding='csv'><chunk x='-2' y='0' width='2' height='1'>0,2</chunk>"
                              "<chunk x='4' y='0' width='2' height='1'>3,0</chunk></data></layer>",
                              "infinite='1'")),
                 "▲　　　　△");
    }

    void aChangeOfHeightIsNoted() {
        const auto notesWithTileAt = [](int y) {
            const QString chunk =
                "<layer><data encoding='csv'><chunk y='%1' width='1' height='1'>1</chunk></data></layer>";
            return mapOf(chunk.arg(y), "infinite='1'").notes.size();
        };
        QCOMPARE(notesWithTileAt(15), 0);
        QCOMPARE(notesWithTileAt(14), 1);
        QCOMPARE(notesWithTileAt(-15), 1);
    }

    void whatCannotBeSeenIsLeftOut() {
        for (const QString& unseen :
             {layer("2,2,2", "opacity='0'"), "<group opacity='0.0'>" + layer("2,2,2") + "</group>",
              QString("<group offsetx='12'><imagelayer/></group>"), layer("0,0,0", "offsety='3'"),
              QString("<objectgroup><object gid='1' visible='0'/><object template='tiled/note.tx'/></objectgroup>"),
              "<properties><property name='a' value='" + QString("b=>").repeated(200) + "'>" +
                  QString("k = 1\n").repeated(200) + "</property></properties>"})
            QCOMPARE(topRow(mapOf(layer("1,1,1") + unseen)), "■■■");
        QCOMPARE(topRow(mapOf(layer("1,1,1") + layer("0,2,0", "opacity='0.2'"))), "■▲■");
    }

    void aTileBelongsToTheLastTilesetThatBeginsAtOrBeforeIt() {
        const QString second = "<tileset firstgid='2' name='deco'><tile id='0'><properties>"
                               "<property name='glyph' value='M'/></properties></tile></tileset>";
        QCOMPARE(topRow(mapOf(second + layer("1,2,0"))), "■Ｍ　");
        VERIFY_REFUSED(mapOf(QString(second).replace("'M'", "'○'") + layer("1,1073741826,0")), "half wall at 1, 0");
        VERIFY_REFUSED(mapOf(second + layer("1,2,3")), "In the tileset “deco”, give tile 1");
    }

    void whatCannotBeALevelIsRefused() {
        VERIFY_REFUSED(mapOf(layer("1,4,1")),
                       "tile at 1, 0 in Tiled has no glyph. In the tileset “Sortie”, give tile 3");
        VERIFY_REFUSED(mapOf(layer("1,1")), "not 3 by 1 tiles");
        VERIFY_REFUSED(mapOf(layer("1,1,1,1")), "not 3 by 1 tiles");
        VERIFY_REFUSED(mapOf(layer("1,1,1", "visible='0'")), "no visible tile layer");
        VERIFY_REFUSED(mapOf(layer("1,1,1", "offsetx='28'")), "offset");
        VERIFY_REFUSED(mapOf(layer("1,1,1"), "orientation='isometric'"), "orthogonal");
        VERIFY_REFUSED(mapOf("<objectgroup><object gid='1'/></objectgroup>"), "placed as an object");
        VERIFY_REFUSED(mapOf("<objectgroup><object template='tiled/missile.tx'/></objectgroup>"),
                       "placed as an object");
        VERIFY_REFUSED(mapOf("<objectgroup><object template='gone.tx'/></objectgroup>"), "template “gone.tx”");
        VERIFY_REFUSED(mapOf("<group offsetx='12'>" + layer("1,1,1") + "</group>"), "offset");
        VERIFY_REFUSED(mapOf("<tileset firstgid='9' source='gone.tsx'/>"), "gone.tsx");
        VERIFY_REFUSED(mapOf("<properties><property name='stage 2' value='saucers'/></properties>"),
                       "“stage 2” must be");
        VERIFY_REFUSED(mapOf("", QString("a='' ").repeated(101)), "100 attributes");
        VERIFY_REFUSED(mapOf("<layer>"), "line 2");
        VERIFY_REFUSED(mapOf(QString("<group>").repeated(100)), "nested");
        VERIFY_REFUSED(levelFileFromBytes("<?xml version='1.0'?><tileset/>", {}), "not a Tiled <map>");
        VERIFY_REFUSED(levelFileFromBytes("<?xml version='1.0'?><!DOCTYPE map [<!ENTITY a 'b'>]><map/>", {}),
                       "entities");
    }
};

SORTIE_TEST(TiledMapTest)
#include "tiled_map_test.moc"
