#include "game/desktop/painter/picture_painter.h"
#include "game/flow/screen.h"
#include "game/scramble/scenery/screen.h"
#include "tests/app/page/page_visitor.h"

#include <QDir>
#include <QPainter>

using namespace sortie;

/// An exported page in Chromium, beside the same code on this machine.
class PageLikenessTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::PageVisitor> m_page;

    /// The page is not told the result.
    void watch(Replay replay) const {
        replay.result.reset();
        m_page->load(pageBytes(pageOfLevel(*replay.setup.level, {}), replay));
    }

    static QImage windowPicture(const Replay& replay, int tick, const test::Chromium::Device& device) {
        Flow flow;
        flow.watch(scramble::info(), replay, Exit::ToTitle);
        flow.advance(tick);
        Screen screen(flow);
        screen.layOut({1.0 * device.size.width(), 1.0 * device.size.height()});
        QImage image(device.size * device.pixelRatio, QImage::Format_RGB32);
        QPainter painter(&image);
        PicturePainter shapes;
        Collage frame;
        screen.paint(
            [&](const std::vector<Shape>& layer, PixelGrid grid, const Box& clip) {
                frame.clipTo(rectOf(clip));
                shapes.addTo(frame, layer, grid);
            },
            device.pixelRatio);
        frame.paint(painter);
        return image;
    }

    /// Of every thousand pixels, how many are plainly another colour.
    static double unlikeness(const QImage& one, const QImage& other) {
        int unlike = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                const QRgb a = one.pixel(x, y);
                const QRgb b = other.pixel(x, y);
                unlike += int{
                    std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) > 60};
            }
        }
        return 1000.0 * unlike / (one.width() * one.height());
    }

private slots:
    void initTestCase() { m_page = std::make_unique<test::PageVisitor>(); }
    void cleanup() { QCOMPARE(m_page->errors, QStringList()); }
    void cleanupTestCase() { m_page.reset(); }

    void frozenReplaysComeOutTheSame() {
        QFileInfoList files = QDir(test::dataPath("release-1.0/replays")).entryInfoList({"scramble-*.json"});
        files += QDir(test::dataPath("release-1.1/replays")).entryInfoList({"*.json"});
        QCOMPARE(files.size(), 23);
        m_page->arrive({{640, 360}});
        for (const QFileInfo& file : std::as_const(files)) {
            const Replay replay = readReplayFile(file.filePath());
            watch(replay);
            m_page->hurry(replay.ticks());
            // Taken over at its end, so that the result is the page's own.
            m_page->type("ArrowUp");
            const Replay again = m_page->saveReplay();
            QVERIFY2(again.result == replay.result && again.inputs == replay.inputs, qPrintable(file.fileName()));
        }
    }

    void itLooksAsInTheWindow_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("pixelRatio");
        QTest::newRow("wide, desktop") << ":/campaign/6-ember-rain.json" << QSize(1280, 720) << 1.0;
        QTest::newRow("wide, phone") << ":/campaign/4-chandeliers.json" << QSize(820, 360) << 2.0;
        QTest::newRow("classic, phone") << ":/levels/1-pigeon-run.json" << QSize(390, 760) << 2.0;
    }
    void itLooksAsInTheWindow() {
        QFETCH(const QString, file);
        QFETCH(const QSize, size);
        QFETCH(const double, pixelRatio);
        const Replay replay = readReplayFile(file);
        m_page->arrive({size, pixelRatio});
        watch(replay);
        m_page->hurry(1499);
        m_page->frames(1);
        const QImage page = m_page->screenshot();
        const double unlike = unlikeness(page, windowPicture(replay, 1500, {size, pixelRatio}));
        QVERIFY2(unlike < 4, qPrintable(QString::number(unlike)));
        QVERIFY(unlikeness(page, windowPicture(replay, 1502, {size, pixelRatio})) > 3 * unlike);
    }

    void itSoundsAsInTheWindow() {
        const Replay replay = readReplayFile(":/campaign/2-gun-canyon.json");
        m_page->arrive();
        watch(replay);
        const QJsonArray heard = m_page
                                     ->evaluate(R"(Array.from({length: 600}, (_, tick) => {
            spy.game.advance((tick + 2) * 1000 / 60, true);
            const address = spy.game.mix(735);
            return [...new Int16Array(spy.game.memory.buffer, address, 2)];
        }))")
                                     .toArray();

        Flow flow;
        Mixer mixer;
        flow.watch(scramble::info(), replay, Exit::ToTitle);
        Sounds all = 0;
        for (const QJsonValue pair : heard) {
            const Sounds sounds = flow.advance(1);
            all |= sounds;
            mixer.start(scramble::info(), sounds, flow.pansOf(sounds));
            mixer.cue(flow.music());
            const Samples samples = mixer.next(735, {0.5, 0.5});
            QVERIFY(std::abs(pair[0].toInt() - samples[0]) <= 2 && std::abs(pair[1].toInt() - samples[1]) <= 2);
        }
        QVERIFY(heard.size() == 600 && all != 0);
    }
};

SORTIE_TEST(PageLikenessTest)
#include "page_likeness_test.moc"
