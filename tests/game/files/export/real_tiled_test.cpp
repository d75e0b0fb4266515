#include "game/files/export/level_export.h"
#include "game/files/export/level_painter.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace sortie;

/// Sends maps through the installed Tiled and reads what it saves.
class RealTiledTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Level m_level = test::jumbledLevel(40, 1, U"x😀");
    QString m_map;

    bool run(const QString& program, const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        return process.waitForFinished() && process.exitCode() == 0;
    }

    /// Returns the path of what Tiled made of the map.
    QString resaved(const QString& map) const {
        test::writeBytes(m_folder.filePath("in.tmx"), map.toUtf8());
        QFile::remove(m_folder.filePath("out.tmx"));
        run("tiled", {"--export-map", "tmx", "in.tmx", "out.tmx"});
        return m_folder.filePath("out.tmx");
    }

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("tiled").isEmpty())
            QSKIP("Tiled is not installed");
        m_level.settings = {"鳩 <Run> & \"more\"", "two\nlines", {Waves{false, true, true}}};
        m_map = exportLevel(m_folder.filePath("level.tmx"), m_level)->bytes;
    }

    void aMapThatTiledSavedHoldsOnlyTheLevel() {
        QVERIFY(readLevelFile(resaved(m_map)).level == m_level);
        for (const char* format : {"", "encoding='csv'", "encoding='base64' compression='zlib'"}) {
            const QRegularExpression data("<data.*</data>", QRegularExpression::DotMatchesEverythingOption);
            const QString path = resaved(QString(m_map).replace(data, QString("<data %1/>").arg(format)));
            QVERIFY(test::bytesOf(path).contains("tiledversion"));
            QCOMPARE(exportLevel(path, m_level)->bytes, m_map.toUtf8());
        }
    }

    void everyLayerFormatReadsBack_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<bool>("infinite");
        for (const bool infinite : {false, true}) {
            QTest::addRow("csv %d", infinite) << "encoding=\"csv\"" << infinite;
            QTest::addRow("xml %d", infinite) << "" << infinite;
            QTest::addRow("base64 %d", infinite) << "encoding=\"base64\"" << infinite;
            for (const char* name : {"zlib", "gzip", "zstd"})
                QTest::addRow("%s %d", name, infinite)
                    << QString("encoding=\"base64\" compression=\"%1\"").arg(name) << infinite;
        }
    }
    void everyLayerFormatReadsBack() {
        QFETCH(QString, format);
        QFETCH(bool, infinite);
        // Tiled saves every layer in the format of the last one that it read.
        QString map = m_map;
        map.replace("</map>", QString("<layer width='40' height='16'><data %1/></layer></map>").arg(format));
        map.replace("infinite=\"0\"", QString("infinite=\"%1\"").arg(int{infinite}));
        const QString path = resaved(map);
        QVERIFY(test::bytesOf(path).contains(("<data " + format).trimmed().toUtf8() + ">\n"));
        QCOMPARE(test::bytesOf(path).contains("<chunk"), infinite);
        const LevelFile file = readLevelFile(path);
        QVERIFY(file.level == m_level);
        QVERIFY_THROWS_EXCEPTION(WouldLose, exportLevel(path, m_level));
    }

    void externalTilesetsReadBack() {
        const QRegularExpression tileset("<tileset.*</tileset>", QRegularExpression::DotMatchesEverythingOption);
        test::writeBytes(m_folder.filePath("inner.tsx"),
                         tileset.match(m_map).captured().remove("firstgid=\"1\"").toUtf8());
        for (const QString format : {"tsx", "json"}) {
            QVERIFY(run("tiled", {"--export-tileset", format, "inner.tsx", "tiles." + format}));
            const QString path =
                resaved(QString(m_map).replace(tileset, "<tileset firstgid='1' source='tiles." + format + "'/>"));
            QVERIFY(!test::bytesOf(path).contains("glyph"));
            QVERIFY(readLevelFile(path).level == m_level);
        }
    }

    void tiledDrawsEachGlyphInItsCell() {
        QVERIFY(run("tmxrasterizer", {"--no-smoothing", "level.tmx", "level.png"}));
        const QImage image = QImage(m_folder.filePath("level.png")).convertedTo(QImage::Format_ARGB32_Premultiplied);
        QCOMPARE(image.size(), QSize(40 * cellWidth, playRows * cellHeight));
        for (int column = 0; column < m_level.columns(); ++column)
            QCOMPARE(image.copy(column * cellWidth, 0, cellWidth, cellHeight),
                     glyphPicture(m_level.at({column, 0}), {cellWidth, cellHeight}));
    }
};

SORTIE_TEST(RealTiledTest)
#include "real_tiled_test.moc"
