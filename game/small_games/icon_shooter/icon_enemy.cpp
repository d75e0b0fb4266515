#include "game/small_games/icon_shooter/icon_enemy.h"

#include <algorithm>

namespace sortie::icon_shooter {
namespace {

constexpr double topSpeed = 4;
constexpr double hippoFloor = 350;
constexpr double hippoJump = -22;

double pulled(double speed, double pull, double distance) {
    return std::clamp(speed + pull * distance, -topSpeed, topSpeed);
}

} // namespace

Enemy Enemy::entering(Kind kind, Random& random) {
    Enemy enemy{kind};
    const BoxF size = enemy.box();
    enemy.centre.x = fieldWidth + size.width / 2;
    enemy.centre.y = kind == Kind::Hippo ? hippoFloor : random.fraction() * fieldHeight;
    enemy.velocity.x = kind == Kind::Dice ? 0 : -topSpeed;
    return enemy;
}

void Enemy::move(PointF player, Random& random) {
    switch (kind) {
    case Kind::Bird:
        velocity.y = pulled(velocity.y, 0.0002, player.y - centre.y);
        break;
    case Kind::Hippo:
        if (centre.y < hippoFloor)
            velocity.y += 1;
        else
            velocity.y = random.percent(1) ? hippoJump : 0;
        break;
    case Kind::Dice:
        velocity = {pulled(velocity.x, 0.001, player.x - centre.x), pulled(velocity.y, 0.001, player.y - centre.y)};
        break;
    }
    centre = {centre.x + velocity.x, centre.y + velocity.y};
    flashLeft = std::max(flashLeft - 1, 0);
    ++age;
}

bool Enemy::isGone() const {
    const BoxF place = box();
    return kind != Kind::Dice && (place.right() < 0 || place.bottom() < 0 || place.y > fieldHeight);
}

BoxF Enemy::box() const {
    switch (kind) {
    case Kind::Bird:
        return BoxF::around(centre.x, centre.y, 50, 50);
    case Kind::Hippo:
        return BoxF::around(centre.x, centre.y, 125, 100);
    case Kind::Dice:
        break;
    }
    return BoxF::around(centre.x, centre.y, 56, 60);
}

double Enemy::tilt() const {
    switch (kind) {
    case Kind::Bird:
        return 10 * velocity.y + 20;
    case Kind::Hippo:
        return centre.y >= hippoFloor ? 0 : velocity.y < 0 ? -10 : 10;
    case Kind::Dice:
        break;
    }
    return age % 120 * 3;
}

} // namespace sortie::icon_shooter
