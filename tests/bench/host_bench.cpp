#include "game/desktop/view/game_host.h"
#include "game/scramble/flight/flight_check.h"
#include "game/scramble/rules/scramble.h"
#include "game/scramble/scenery/screen.h"
#include "tests/bench/bench.h"

#include <QEventLoop>

#include <cmath>
#include <future>

using namespace sortie;

namespace {

double ticksPerSecondOverAMinute() {
    const auto level = std::make_shared<const Level>(bench::rollingLevel(1'000));
    GameHost host;
    host.resize(1280, 720);
    host.show();
    QCoreApplication::processEvents();
    host.act(&Flow::play, scramble::info(), Setup{.level = level, .ships = 1'000}, Exit::ToTitle);
    QEventLoop loop;
    QTimer::singleShot(60'000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    const double ms = bench::medianMs(1, [&] { loop.exec(); });
    return host.session()->tick() * 1000 / ms;
}

} // namespace

SORTIE_BENCH(pace) {
    bench::report("distance from 60 ticks a second over a minute", std::abs(ticksPerSecondOverAMinute() - 60),
                  "ticks/s", 0.1);

    std::atomic<bool> done = false;
    auto checks = std::async(std::launch::async, [&] {
        const auto level = std::make_shared<const Level>(bench::rollingLevel(10'000));
        while (!done)
            flight::checkLevel(level, {.cancel = {&done}});
    });
    bench::report("the same while a flight check runs on every core", std::abs(ticksPerSecondOverAMinute() - 60),
                  "ticks/s", 0.1);
    done = true;
    checks.get();
}
