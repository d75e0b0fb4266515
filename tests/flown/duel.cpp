#include "tests/flown/duel.h"

namespace sortie::test {
namespace {

using namespace scramble;

Buttons attack(const Scramble& game, Point swerve) {
    const Fight& fight = game.world().fight;
    Point wanted{100, fight.isOn() ? fight.at.y - 80 : 200};
    for (const Actor& part : game.actors()) {
        if (part.home == fight.home && part.isHurtBy(Fire))
            wanted = {280, part.box.centre().y - shipHeight / 2};
        else if (part.home == fight.home && part.isHurtBy(Bomb))
            wanted = {part.box.x - game.camera() - shipWidth, part.box.y - 90};
    }
    const Point way = wanted + swerve - Point{game.ship().offset, game.ship().y};
    return Fire | Bomb | (way.x > 3 ? Right : 0) | (way.x < -3 ? Left : 0) | (way.y > 3 ? Down : 0) |
           (way.y < -3 ? Up : 0);
}

} // namespace

std::optional<std::vector<Buttons>> winDuel(const Scramble& start, Random& random) {
    constexpr int legTicks = 30;
    constexpr int mostCrashes = 400;
    std::vector<Scramble> legs{start};
    std::vector<Buttons> buttons;
    Point swerve;
    for (int crashes = 0, swervingLegs = 0; crashes < mostCrashes; --swervingLegs) {
        Scramble game = legs.back();
        buttons.resize(game.tick() - start.tick());
        for (int tick = 0; tick < legTicks && game.phase() == Phase::Flying; ++tick)
            game.step({buttons.emplace_back(attack(game, swervingLegs > 0 ? swerve : Point{}))});
        if (game.phase() == Phase::Cleared)
            return buttons;
        if (game.timesSentBack() > 0)
            break;
        if (game.deaths() == 0) {
            legs.push_back(std::move(game));
            continue;
        }
        ++crashes;
        const int back = std::min(random.between(0, 2), static_cast<int>(legs.size()) - 1);
        legs.erase(legs.end() - back, legs.end());
        swerve = {random.between(-80, 80), random.between(-80, 80)};
        swervingLegs = back + 2;
    }
    return std::nullopt;
}

} // namespace sortie::test
