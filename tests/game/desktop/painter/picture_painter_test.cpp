#include "game/desktop/painter/picture_painter.h"
#include "game/desktop/text/translation.h"
#include "tests/support/test_support.h"

#include <QDirIterator>
#include <QPainter>
#include <QRegularExpression>

using namespace sortie;

class PicturePainterTest : public QObject {
    Q_OBJECT

    static QImage onBlack(const auto& draw) {
        QImage image(400, 400, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        draw(painter);
        return image;
    }

    /// The largest difference in red between the shape and what `draw` paints.
    static int differenceOf(const Shape& shape, const auto& draw) {
        const QImage ours = renderPicture({.shapes = {shape}}, {.width = 400, .height = 400}, 1);
        const QImage theirs = onBlack(draw);
        int largest = 0;
        for (int index = 0; index < 400 * 400; ++index)
            largest = std::max(largest, std::abs(qRed(ours.pixel(index % 400, index / 400)) -
                                                 qRed(theirs.pixel(index % 400, index / 400))));
        return largest;
    }

private slots:
    void roundShapesAreQtsButForTheShadingOfTheirEdges() {
        constexpr int aThirdOfAPixel = 85;
        for (const double radius : {6.5, 60.0, 190.3}) {
            for (const double width : {0.0, 2.5}) {
                const auto ellipse = [&](QPainter& painter) {
                    painter.setPen(width > 0 ? QPen(Qt::red, width) : QPen(Qt::NoPen));
                    painter.setBrush(width > 0 ? QBrush() : QBrush(Qt::red));
                    painter.drawEllipse(QPointF(200, 200), radius, radius);
                };
                QVERIFY(differenceOf(Disc{{200, 200}, radius, 0xffff0000, width}, ellipse) < aThirdOfAPixel);
            }
        }
        const auto panel = [](QPainter& painter) {
            painter.setBrush(Qt::red);
            painter.drawRoundedRect(QRectF(10, 20, 300, 91), 12.5, 12.5);
        };
        QVERIFY(differenceOf(Fill{{10, 20, 300, 91}, 0xffff0000, 0, 12.5}, panel) < aThirdOfAPixel);
    }

    void aSpriteIsWholeWhetherItWasForeseenOrNot() {
        for (const std::string_view name : {"looks/city-far", "scramble/turret-barrel", "scramble/great-blast"}) {
            const QImage whole =
                onBlack([&](QPainter& painter) { painter.drawImage(5, 7, spriteImage(name, {380, 300})); });
            for (const double opacityBefore : {0, 1}) {
                PicturePainter pictures;
                const auto paint = [&](double opacity) {
                    return onBlack([&](QPainter& painter) {
                        pictures.paint(painter, {.shapes = {Sprite{name, {5, 7, 380, 300}, 0, opacity}}}, {}, 1);
                    });
                };
                QCOMPARE(paint(opacityBefore) == whole, opacityBefore == 1);
                QCOMPARE(paint(1), whole);
            }
        }
    }

    void everySpriteDrawsWithoutComplaint() {
        QTest::failOnWarning(QRegularExpression(".*"));
        int count = 0;
        for (QDirIterator files(":/sprites", QDir::Files, QDirIterator::Subdirectories); files.hasNext(); ++count) {
            const std::string name = files.next().mid(10).chopped(4).toStdString();
            const QImage image = spriteImage(name, {24, 24});
            QVERIFY2(
                std::any_of(image.bits(), image.bits() + image.sizeInBytes(), [](uchar byte) { return byte != 0; }),
                name.c_str());
        }
        QVERIFY(count > 20);
    }

    void anArgumentOfAPhraseStaysText() { QCOMPARE(toText(Phrase{nullptr, "%1 and %2"}.arg("%2").arg(7)), "%2 and 7"); }

    void aPhraseTakesAnyCharacter() { QCOMPARE(toText(Phrase{nullptr, "<%1>"}.character(U'𠮷')), "<𠮷>"); }

    void copiesOfASpriteAndItsOriginLieOnWholePixels() {
        Picture picture;
        picture.add(Origin{{0.4, 30.3}});
        picture.add(Sprite{.name = "shoplifter/block", .box = {0, -10.3, 10.3, 10.3}, .tint = 0xffffffff, .copies = 3});
        const QImage image = renderPicture(picture, {.width = 40, .height = 40}, 1);
        QCOMPARE(image.copy(0, 20, 11, 10), image.copy(22, 20, 11, 10));
        QCOMPARE(image.pixel(27, 25), 0xffffffff);
        QCOMPARE(image.pixel(27, 30), 0xff000000);
    }
};

SORTIE_TEST(PicturePainterTest)
#include "picture_painter_test.moc"
