#include "game/files/export/level_export.h"
#include "game/files/export/level_painter.h"
#include "game/files/export/tutorial_notice.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QPainter>
#include <QTemporaryDir>

#include <numeric>

using namespace sortie;

class LevelExportTest : public QObject {
    Q_OBJECT

private slots:
    void thePictureIsWhatThePainterDraws_data() {
        QTest::addColumn<int>("columns");
        QTest::addColumn<double>("scale");
        QTest::newRow("several pieces") << 330 << 1.0;
        QTest::newRow("odd scale") << 40 << 0.37;
        QTest::newRow("tiny") << 40 << 0.001;
    }
    void thePictureIsWhatThePainterDraws() {
        QFETCH(int, columns);
        QFETCH(double, scale);
        const Level sample = readLevelFile(test::dataPath("terrain/clean.txt")).level;
        Level level(columns);
        for (int column = 0; column < columns; ++column)
            for (int row = 0; row < playRows; ++row)
                level.set({column, row}, sample.at({column % sample.columns(), row}));

        QImage expected(coursePictureSize(level, scale), QImage::Format_RGB32);
        QPainter painter(&expected);
        LevelPainter().paint(painter, level, Stages(level), {scale, {}, expected.rect()});
        painter.end();
        const QImage actual = QImage::fromData(*coursePng(level, scale), "PNG");
        QCOMPARE(actual.size(), expected.size());
        // The sky's gradient rounds differently from band to band.
        const int difference = std::transform_reduce(
            actual.constBits(), actual.constBits() + actual.sizeInBytes(), expected.constBits(), 0,
            [](int one, int other) { return std::max(one, other); },
            [](int one, int other) { return std::abs(one - other); });
        QVERIFY2(difference <= 1, qPrintable(QString::number(difference)));
    }

    void aPictureCanBeWiderThanAPainter() {
        Level level(5000);
        level.set({4999, 15}, Glyph::Ground);
        const QImage image = QImage::fromData(*coursePng(level, 0.25));
        QCOMPARE(image.size(), QSize(35'000, 128));
        QCOMPARE(image.pixel(34'000, 124), image.pixel(10, 124));
        QVERIFY(image.pixel(34'997, 124) != image.pixel(10, 124));
    }

    void aRefusedOrCancelledExportWritesNothing() {
        const QTemporaryDir folder;
        QCOMPARE(largestPictureScale(Level(maxColumns)), 0.35);
        QVERIFY_THROWS_EXCEPTION(FileError, exportLevel(folder.filePath("a.png"), Level(maxColumns)));
        QVERIFY_THROWS_EXCEPTION(FileError, exportLevel(folder.filePath("a.doc"), Level(1)));
        for (const char* name : {"a.png", "a.js", "a.tmx"})
            QVERIFY(!exportLevel(folder.filePath(name), Level(9), {{}, 1, [](double) { return false; }}));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void theTilesetImageOverwritesNothing() {
        const QTemporaryDir folder;
        const QString photo = test::writeBytes(folder.filePath("a-tiles.png"), "a holiday photo");
        for (int time = 0; time < 2; ++time)
            QVERIFY(exportLevel(folder.filePath("a.TMX"), Level(9))->bytes.contains("source=\"a-tiles-2.png\""));
        QCOMPARE(test::bytesOf(photo), "a holiday photo");
        QCOMPARE(QImage(folder.filePath("a-tiles-2.png")).size(), QSize(8 * cellWidth, 4 * cellHeight));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 3);
    }

    void theNoticeNamesWhatTheTutorialLeavesOut() {
        Level level = test::levelEndingWith({U"１■Ｍ鳩x２"});
        level.settings.name = "Names and looks change no play";
        level.settings.styles[0] = {Look::Ice, "Frost"};
        level.settings.waves[1].rate = 200;
        level.settings.waves[4].ufos = true;
        QCOMPARE(tutorialNotice(level), "");
        level.settings.wide = true;
        QCOMPARE(tutorialNotice(level),
                 "The tutorial’s game will leave out: the wide rules; the waves set for stage 2.");
        level.settings.waves[0].launch = false;
        level.set({2, 2}, Glyph::Turret);
        QCOMPARE(tutorialNotice(level),
                 "The tutorial’s game will leave out: the wide rules; the waves set for stages 1, 2; Turret.");
        QCOMPARE(tutorialNotice(test::levelEndingWith({U"ＵＵ火謎"})),
                 "The tutorial’s game will leave out: Mystery, UFO, Fireball.");
    }
};

SORTIE_TEST(LevelExportTest)
#include "level_export_test.moc"
