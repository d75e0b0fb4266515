#include "game/core/random.h"
#include "game/desktop/painter/change_finder.h"
#include "tests/support/test_support.h"

#include <QPainter>

using namespace sortie;

class CollageTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{400, 200};

    static QImage blank() {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        return image;
    }

    static Patch randomPatch(Random& random) {
        const QRect area(random.between(-40, 400), random.between(-40, 200), random.between(1, 150),
                         random.between(1, 90));
        const bool opaque = random.percent(50);
        const auto colour = [&] { return static_cast<Colour>(random.next()) | (opaque ? 0xff000000 : 0); };
        const Shade shade{colour(), colour(), area.top(), area.height()};
        if (random.percent(40))
            return {area, shade};
        if (random.percent(30))
            return {area, Round{shade, area.center(), 40, random.percent(50) ? 30.5 : -1}};
        QImage image(area.size(), opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        std::generate_n(reinterpret_cast<Colour*>(image.bits()), area.width() * area.height(),
                        [&] { return qPremultiply(colour()); });
        return {area, Print{image, area.topLeft()}};
    }

    static std::vector<Patch> randomPatches(Random& random) {
        std::vector<Patch> patches{{{{0, 0}, size}, Shade{0xff102030, 0xff8090a0, 0, size.height()}}};
        while (patches.size() < 40)
            patches.push_back(randomPatch(random));
        return patches;
    }

    static Collage collageOf(const std::vector<Patch>& patches) {
        Collage collage;
        for (const Patch& patch : patches)
            collage.add(patch);
        return collage;
    }

    static QImage oneByOne(const std::vector<Patch>& patches) {
        QImage image = blank();
        QPainter painter(&image);
        for (const Patch& patch : patches)
            collageOf({patch}).paint(painter);
        return image;
    }

private slots:
    void leavingOutWhatIsHiddenChangesNoPixel() {
        Random random(1);
        for (int round = 0; round < 30; ++round) {
            const std::vector<Patch> patches = randomPatches(random);
            QImage image = blank();
            QPainter painter(&image);
            collageOf(patches).paint(painter);
            QCOMPARE(image, oneByOne(patches));
        }
    }

    void paintingTheChangesGivesTheWholeFrame() {
        Random random(2);
        std::vector<Patch> patches = randomPatches(random);
        ChangeFinder finder;
        QImage image = blank();
        QPainter painter(&image);
        for (int frame = 0; frame < 80; ++frame) {
            Patch& patch = patches[random.between(1, 39)];
            if (frame % 4 == 0)
                patch = randomPatch(random);
            else if (frame % 4 == 1)
                patch.area.adjust(0, 0, -1, 0);
            else if (auto* print = std::get_if<Print>(&patch.ink); print != nullptr && frame % 4 == 2)
                print->opacity /= 2;
            else
                std::swap(patch, patches[random.between(1, 39)]);
            const Collage collage = collageOf(patches);
            collage.paint(painter, finder.changesIn(collage, size));
            QCOMPARE(image, oneByOne(patches));
        }
    }

    void whatStandsStillIsNotAChange() {
        Random random(3);
        Collage collage = collageOf(randomPatches(random));
        ChangeFinder finder;
        const std::vector whole{QRect({0, 0}, size)};
        QCOMPARE(finder.changesIn(collage, size), whole);
        QVERIFY(finder.changesIn(collage, size).empty());
        collage.add({{70, 40, 2, 2}, Shade{0xffffffff, 0xffffffff}});
        QCOMPARE(finder.changesIn(collage, size), std::vector{QRect(64, 32, 64, 32)});
        finder.forget();
        QCOMPARE(finder.changesIn(collage, size), whole);
    }
};

SORTIE_TEST(CollageTest)
#include "collage_test.moc"
