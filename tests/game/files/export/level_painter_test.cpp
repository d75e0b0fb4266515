#include "game/files/export/level_painter.h"
#include "game/scramble/level/terrain.h"
#include "game/scramble/scenery/looks.h"
#include "tests/support/test_support.h"

#include <QPainter>

using namespace sortie;

class LevelPainterTest : public QObject {
    Q_OBJECT

    static QImage terrainPicture(const Level& level, double scale, int scroll = 0) {
        QImage image(QSize(level.columns() * cellWidth - 28, playRows * cellHeight) * scale, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        LevelPainter().paintTerrain(painter, level, Stages(level), {scale, {-scroll, 0}, image.rect()});
        return image;
    }

private slots:
    void whatIsDrawnIsWhatIsSolid() {
        const Level level = test::levelEndingWith({U"▼■▽○●鳩..", U".▲△......", U"▲■■△●...."});
        const Terrain terrain(level);
        const QImage image = terrainPicture(level, 1);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const int alpha = qAlpha(image.pixel(x, y));
                QVERIFY2(terrain.holds({x, y}) || alpha == 0, qPrintable(QString("%1, %2").arg(x).arg(y)));
                QVERIFY(!terrain.holds({x, y}) || alpha > 0 || qAlpha(image.pixel(x, y + 1)) > 0 ||
                        qAlpha(image.pixel(x, y - 1)) > 0);
            }
        }
    }

    void solidGroundHasNoSeams() {
        Level level(8);
        for (int cell = 0; cell < 8 * playRows; ++cell)
            level.set({cell % 8, cell / 8}, Glyph::Ground);
        for (const double scale : {0.13, 0.77, 1.0, 1.25, 1.5, 2.01}) {
            const QImage image = terrainPicture(level, scale, qRound(5 * scale));
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    QCOMPARE(qAlpha(image.pixel(x, y)), 255);
        }
    }

    void theEdgeIsLitInTheStagesColour() {
        const QImage image = terrainPicture(test::levelEndingWith({U"３...", U"■■■■", U"■■■■"}), 2);
        QCOMPARE(image.pixel(60, 14 * 64), paletteOf(Look::Volcano).rim);
    }

    void noEdgeIsLitAlongTheTopOfTheLevel() {
        Level level(4);
        level.set({0, 0}, Glyph::Ground);
        level.set({1, 0}, Glyph::HangingLeft);
        QVERIFY(terrainPicture(level, 2).pixel(2 * (cellWidth + 4), 0) != paletteOf(Look::Hills).rim);
    }
};

SORTIE_TEST(LevelPainterTest)
#include "level_painter_test.moc"
