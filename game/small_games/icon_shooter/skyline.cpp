#include "game/small_games/icon_shooter/skyline.h"

#include "game/small_games/icon_shooter/icon_enemy.h"

#include <algorithm>

namespace sortie::icon_shooter {
namespace {

constexpr int ticksBetweenBuildings = 30;

constexpr Building offTheLeft(std::string_view sprite, double width, double height) {
    return {sprite, {-width, fieldHeight - height, width, height}};
}

} // namespace

Skyline::Skyline(std::uint32_t seed)
    : m_random(~std::uint64_t{seed}),
      m_buildings{offTheLeft("icon-shooter/radio-tower", 120, 350), offTheLeft("icon-shooter/skyscraper", 130, 310),
                  offTheLeft("icon-shooter/pagoda", 160, 260),      offTheLeft("icon-shooter/clock-tower", 170, 240),
                  offTheLeft("icon-shooter/castle", 220, 200),      offTheLeft("icon-shooter/windmill", 140, 190),
                  offTheLeft("icon-shooter/factory", 200, 150),     offTheLeft("icon-shooter/cottage", 150, 120)} {
    for (Building& building : m_buildings)
        building.speed = 2 + 4 * m_random.fraction();
    std::ranges::sort(m_buildings, {}, &Building::speed);
}

void Skyline::step() {
    for (Building& building : m_buildings)
        if (building.isShowing())
            building.box.x -= building.speed;
    m_wait = std::max(m_wait - 1, 0);
    if (m_wait > 0 || !m_random.percent(10))
        return;
    Building& picked = m_buildings[m_random.between(0, static_cast<int>(m_buildings.size()) - 1)];
    if (!picked.isShowing()) {
        picked.box.x = fieldWidth;
        m_wait = ticksBetweenBuildings;
    }
}

} // namespace sortie::icon_shooter
