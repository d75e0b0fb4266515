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

    void whatCannotBeALevelIsRefused() {
        VERIFY_REFUSED(mapOf(layer("1,4,1")), "map.tmx: The tile in row 1, column 2");
        VERIFY_REFUSED(mapOf(layer("1,1")), "not 3 by 1 tiles");
        VERIFY_REFUSED(mapOf(layer("1,1,1,1")), "not 3 by 1 tiles");
        VERIFY_REFUSED(mapOf(layer("1,1,1", "visible='0'")), "no visible tile layer");
        VERIFY_REFUSED(mapOf(layer("1,1,1", "offsetx='28'")), "offset");
        VERIFY_REFUSED(mapOf(layer("1,1,1"), "orientation='isometric'"), "orthogonal");
        VERIFY_REFUSED(mapOf("<objectgroup><object gid='1'/></objectgroup>"), "placed as an object");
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
