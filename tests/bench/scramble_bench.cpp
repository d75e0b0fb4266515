#include "game/desktop/painter/picture_painter.h"
#include "game/scramble/rules/scramble.h"
#include "game/scramble/scenery/screen.h"
#include "tests/bench/bench.h"

#include <QPainter>

using namespace sortie;

namespace {

/// Weaves about with both weapons firing, and so keeps the screen busy.
Input weavingInput(int tick) {
    return {static_cast<Buttons>(Fire | Bomb |
                                 (tick % 40 < 8    ? Up
                                  : tick % 40 < 32 ? 0
                                                   : Down) |
                                 (tick / 50 % 2 ? Right : 0))};
}

std::vector<double> frameTimes(scramble::Scramble game, double scale) {
    QImage frame(qRound(scramble::info().width * scale), qRound(scramble::info().height * scale), QImage::Format_RGB32);
    PicturePainter picturePainter;
    return bench::timesOf(1500, [&] {
        game.step(weavingInput(game.tick()));
        Picture picture;
        drawScene(game, picture);
        QPainter painter(&frame);
        picturePainter.paint(painter, picture, {}, scale);
    });
}

} // namespace

SORTIE_BENCH(scramble) {
    for (const int columns : {1'000, 100'000}) {
        const QString size = QString(", %1 columns").arg(columns);
        const Setup setup{.level = std::make_shared<const Level>(bench::rollingLevel(columns)), .ships = 1'000'000};
        bench::report("prepare a game" + size, bench::medianMs(5, [&] { const scramble::Scramble game(setup); }), "ms",
                      100);

        // Only ticks in flight count, since those after a crash are nearly free.
        const scramble::Scramble start(setup);
        int flown = 0;
        const double ms = bench::medianMs(1, [&] {
            for (scramble::Scramble game = start; flown < 5'000'000; flown += game.phase() == scramble::Phase::Flying)
                game.step(weavingInput(game.tick()));
        });
        bench::reportAtLeast("ticks without drawing" + size, flown / ms / 1000, "million/s", 5);
        bench::report("frame with a 720 x 1000 field, median" + size, frameTimes(start, 2)[750], "ms", 2);
        bench::report("frame 2160 high, 99th percentile" + size,
                      frameTimes(start, 2160.0 / scramble::info().height)[1485], "ms", 8);
    }
}
