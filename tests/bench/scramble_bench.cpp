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

/// Hills with a roof, something of every wide kind every few columns, and with `flagship` a fight as well.
Level busyWideLevel(int columns, bool flagship) {
    constexpr std::array standing{Glyph::Turret, Glyph::Missile, Glyph::Tank, Glyph::Turret, Glyph::Gate};
    constexpr std::array flying{Glyph::Squadron, Glyph::Chaser, Glyph::Shield, Glyph::Ufo, Glyph::RapidFire};
    Level level(columns);
    level.settings.wide = true;
    level.settings.waves.fill({true, true, true});
    level.set({0, 5}, Glyph::Marker1);
    for (int column = 0; column < columns; ++column) {
        const int ground = 12 + column / 9 % 3;
        for (int row = 0; row < playRows; ++row)
            if (row < 2 || row >= ground)
                level.set({column, row}, Glyph::Ground);
        if (column % 4 == 3)
            level.set({column, ground - 1}, standing[column / 4 % standing.size()]);
        if (column % 9 == 8)
            level.set({column, 2}, Glyph::Mine);
        if (column % 14 == 13)
            level.set({column, 6}, flying[column / 14 % flying.size()]);
    }
    level.set({10, 7}, flagship ? Glyph::Flagship : Glyph::Sky);
    return level;
}

/// Every cell holds `glyph` but for a lane along the middle, and the look changes soon after the start.
Level packedLevel(int columns, Glyph glyph, bool wide) {
    Level level(columns);
    level.settings.wide = wide;
    for (int column = 0; column < columns; ++column)
        for (int row = 0; row < playRows; ++row)
            if (row < 7 || row > 9)
                level.set({column, row}, glyph);
    level.set({0, 8}, Glyph::Marker1);
    level.set({20, 8}, markerGlyph(2));
    return level;
}

scramble::Scramble endlessGameOn(Level level) {
    return scramble::Scramble({.level = std::make_shared<const Level>(std::move(level)), .ships = 1'000'000});
}

/// Only ticks in flight count, since those after a crash are nearly free.
double millionTicksASecond(const scramble::Scramble& start) {
    int flown = 0;
    const double ms = bench::medianMs(1, [&] {
        for (scramble::Scramble game = start; flown < 5'000'000; flown += game.phase() == scramble::Phase::Flying)
            game.step(weavingInput(game.tick()));
    });
    return flown / ms / 1000;
}

/// Each frame is painted whole, though the window paints only what has changed.
std::vector<double> frameTimes(scramble::Scramble game, double scale, int frames = 1500) {
    QImage frame(qRound(game.course().rules.fieldWidth * scale), qRound(scramble::info().height * scale),
                 QImage::Format_RGB32);
    PicturePainter picturePainter;
    return bench::timesOf(frames, [&] {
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

        const scramble::Scramble start(setup);
        bench::reportAtLeast("ticks without drawing" + size, millionTicksASecond(start), "million/s", 5);
        bench::report("frame with a 720 x 1000 field, median" + size, frameTimes(start, 2)[750], "ms", 2);
        bench::report("frame 2160 high, 99th percentile" + size,
                      frameTimes(start, 2160.0 / scramble::info().height)[1485], "ms", 8);
    }
}

SORTIE_BENCH(wide) {
    QImage frame(3814, 2160, QImage::Format_RGB32);
    frame.fill(Qt::black);
    const QImage other = frame.copy();
    bench::report("a plain copy of a frame 2160 high, for comparison",
                  bench::medianMs(51, [&] { QPainter(&frame).drawImage(0, 0, other); }), "ms");
    for (const int columns : {1'000, 100'000}) {
        const QString size = QString(", %1 columns").arg(columns);
        bench::reportAtLeast("ticks without drawing" + size,
                             millionTicksASecond(endlessGameOn(busyWideLevel(columns, false))), "million/s", 2);
        const scramble::Scramble fight = endlessGameOn(busyWideLevel(columns, true));
        bench::report("busiest frames at 1920 x 1080, 99th percentile" + size,
                      frameTimes(fight, 1080.0 / scramble::screenHeight)[1485], "ms", 4);
        bench::report("the same, 2160 high" + size, frameTimes(fight, 2160.0 / scramble::screenHeight)[1485], "ms", 8);
    }
}

SORTIE_BENCH(crowds) {
    std::vector<Glyph> glyphs{Glyph::Rising};
    for (const scramble::Kind& kind : scramble::placedKinds())
        glyphs.push_back(kind.glyph);
    for (const bool wide : {false, true}) {
        double start = 0;
        double usual = 0;
        double longest = 0;
        for (const Glyph glyph : glyphs) {
            const Level level = packedLevel(100'000, glyph, wide);
            if (!rulesOf(level).plays(glyph))
                continue;
            std::optional<scramble::Scramble> game;
            start = std::max(start, bench::medianMs(1, [&] { game = endlessGameOn(level); }));
            const std::vector<double> times = frameTimes(*game, 1080.0 / scramble::screenHeight, 500);
            usual = std::max(usual, times[495]);
            longest = std::max(longest, times.back());
        }
        const QString rules = wide ? ", wide" : ", classic";
        bench::report("prepare a game on 100000 columns of any one kind" + rules, start, "ms", 100);
        bench::report("its frames 1080 high, 99th percentile" + rules, usual, "ms", 16);
        bench::report("its longest frame, the first included" + rules, longest, "ms", 50);
    }
}
