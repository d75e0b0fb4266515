#include "game/desktop/painter/picture_painter.h"
#include "game/desktop/text/translation.h"
#include "tests/support/test_support.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sortie;

class PicturePainterTest : public QObject {
    Q_OBJECT

private slots:
    void everySpriteDrawsWithoutComplaint() {
        QTest::failOnWarning(QRegularExpression(".*"));
        int count = 0;
        for (QDirIterator files(":/sprites", QDir::Files, QDirIterator::Subdirectories); files.hasNext(); ++count) {
            const std::string name = files.next().mid(10).chopped(4).toStdString();
            const QImage image = SpriteCache().get(name, {24, 24});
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
