#include "game/catalog.h"
#include "game/desktop/painter/picture_painter.h"
#include "game/small_games/icon_shooter/icon_shooter.h"
#include "game/small_games/invaders/invaders.h"
#include "game/small_games/shoplifter/shoplifter.h"
#include "tests/bench/bench.h"
#include "tests/support/test_players.h"

#include <QPainter>

#include <algorithm>

using namespace sortie;

namespace {

/// A window of 1280 x 720 that a game is fitted into.
class BenchWindow {
public:
    explicit BenchWindow(const GameInfo& game) : m_scale(std::min(1280.0 / game.width, 720.0 / game.height)) {}

    void show(const Game& game) {
        Picture picture;
        game.draw(picture);
        QPainter painter(&m_frame);
        m_painter.paint(painter, picture, {}, m_scale);
    }

private:
    double m_scale;
    QImage m_frame{1280, 720, QImage::Format_RGB32};
    PicturePainter m_painter;
};

/// Four of the largest formations, with three bombs going off among them under machine-gun fire.
GameOf<invaders::Invaders> crowdedInvaders() {
    invaders::Field field{.machineGunLeft = invaders::machineGunTicks};
    for (int look = 0; look < 4; ++look) {
        field.formations.emplace_back(14, 6, look);
        for (int tick = 0; tick < look * 230; ++tick)
            field.formations.back().move();
    }
    field.blasts = {{{150, 330}}, {{520, 360}}, {{880, 300}}};
    for (int shot = 0; shot < 26; ++shot)
        field.shots.push_back({512, 520.0 - shot * 20});
    return GameOf(invaders::Invaders({}, field));
}

/// Every slot taken by a wounded enemy, once the buildings have had time to come in.
GameOf<icon_shooter::IconShooter> crowdedIconShooter() {
    using namespace icon_shooter;
    // They start far off to the right, and are spread over the field after 300 ticks.
    Field field{.player = {31, 25}};
    for (int slot = 0; slot < 20; ++slot)
        field.enemies[slot] = Enemy{.kind = slot % 5 == 1   ? Kind::Hippo
                                            : slot % 5 == 2 ? Kind::Dice
                                                            : Kind::Bird,
                                    .centre = {1500.0 + slot * 24, slot % 5 == 1 ? 350 : 25.0 + slot * 2},
                                    .velocity = {-4, 0},
                                    .hits = 1};
    IconShooter game({}, field);
    test::hold(game, 0, 300);
    return GameOf(game);
}

/// The dearest of the next 40 frames, each at its median so that a stall of the machine does not count.
double busiestFrameMs(const GameInfo& info, Game& game) {
    BenchWindow window(info);
    double worst = 0;
    for (int frame = 0; frame < 40; ++frame) {
        game.step({Fire});
        worst = std::max(worst, bench::medianMs(9, [&] { window.show(game); }));
    }
    return worst;
}

/// An hour of random play, game after game, with a frame drawn every two seconds.
void playAnHour(const GameInfo& info, BenchWindow& window, Setup& setup) {
    test::RandomPlayer player(info, setup.seed);
    auto game = info.start(setup);
    for (int tick = 0; tick < 60 * 60 * ticksPerSecond; ++tick) {
        game->step(player.next());
        if (tick % (2 * ticksPerSecond) == 0)
            window.show(*game);
        if (game->status().over) {
            ++setup.seed;
            game = info.start(setup);
        }
    }
}

} // namespace

SORTIE_BENCH(games) {
    const auto reportFrame = [](const GameInfo& info, auto game) {
        bench::report("busiest frame at 1280 x 720, " + QString::fromUtf8(info.id), busiestFrameMs(info, game), "ms",
                      4);
    };
    reportFrame(invaders::info(), crowdedInvaders());
    reportFrame(shoplifter::info(), GameOf(shoplifter::Shoplifter({})));
    reportFrame(icon_shooter::info(), crowdedIconShooter());

    const auto level = std::make_shared<const Level>(bench::rollingLevel(1000));
    for (const GameInfo* info : allGames()) {
        BenchWindow window(*info);
        Setup setup{.level = level};
        // The first hour fills the caches of sprites and labels, which have a fixed limit.
        const double atStart = bench::residentMb();
        playAnHour(*info, window, setup);
        const double before = bench::residentMb();
        bench::report("memory gained in the first hour of play, " + QString::fromUtf8(info->id), before - atStart,
                      "MB");
        playAnHour(*info, window, setup);
        bench::report("memory gained in a second hour of play, " + QString::fromUtf8(info->id),
                      bench::residentMb() - before, "MB", 1);
    }
}
