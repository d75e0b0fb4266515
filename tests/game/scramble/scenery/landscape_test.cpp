#include "game/desktop/painter/picture_painter.h"
#include "game/scramble/scenery/landscape.h"
#include "tests/support/test_support.h"

#include <QRegularExpression>

#include <map>

using namespace sortie;

class LandscapeTest : public QObject {
    Q_OBJECT

    /// Empty sky, with the second look from column 100 on.
    static Picture shapesAt(int left, Look first, Look second) {
        Level level(200);
        level.set({0, 4}, markerGlyph(1));
        level.set({100, 4}, markerGlyph(2));
        level.settings.styles = {{{first}, {second}}};
        Picture picture;
        scramble::drawLandscape(picture, level, Stages(level), left, {0, 0, 1024, 500}, 77);
        return picture;
    }

    static QImage skyAt(int left, Look first, Look second) {
        return renderPicture(shapesAt(left, first, second), {.width = 1024, .height = 500}, 0.25);
    }

    static double meanOver(const QImage& image, const auto& measure) {
        double sum = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                sum += measure(x, y);
        return sum / image.width() / image.height();
    }

    static double difference(const QImage& one, const QImage& other) {
        return meanOver(one, [&](int x, int y) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
        });
    }

private slots:
    void everyLookIsItsOwnAndTooDimToHideABullet() {
        QTest::failOnWarning(QRegularExpression("svg"));
        std::vector<QImage> seen;
        for (std::size_t index = 0; index < lookWords.size(); ++index) {
            const QImage sky = skyAt(300, static_cast<Look>(index), Look::Hills);
            QVERIFY2(meanOver(sky, [&](int x, int y) { return qGray(sky.pixel(x, y)) > 150; }) < 0.005,
                     lookWords[index].data());
            for (const QImage& other : seen)
                QVERIFY2(difference(sky, other) > 15, lookWords[index].data());
            seen.push_back(sky);
        }
    }

    void aLookIsAnnouncedToThePainterBeforeItShows() {
        std::map<std::string_view, int> firstAt;
        for (int left = 0; left < 2800; left += 20) {
            for (const Shape& shape : shapesAt(left, Look::Ice, Look::City).shapes) {
                const auto* sprite = std::get_if<Sprite>(&shape);
                if (sprite == nullptr || !sprite->name.starts_with("looks/city"))
                    continue;
                const int lead = left - firstAt.try_emplace(sprite->name, left).first->second;
                QVERIFY(sprite->opacity == 0 || lead >= 200);
            }
        }
        QCOMPARE(firstAt.size(), 4);
    }

    void oneLookBlendsIntoTheNext() {
        const auto at = [](int left) { return skyAt(left, Look::Ice, Look::Volcano); };
        QCOMPARE(at(2000), skyAt(2000, Look::Ice, Look::Ice));
        QCOMPARE(at(2800), skyAt(2800, Look::Volcano, Look::Volcano));
        for (int left = 2280; left < 2800; left += 40)
            QVERIFY(difference(at(left), at(left + 40)) < difference(at(2000), at(2800)) / 3);
    }
};

SORTIE_TEST(LandscapeTest)
#include "landscape_test.moc"
