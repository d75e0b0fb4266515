#include "game/small_games/icon_shooter/icon_shooter.h"

#include "game/small_games/icon_shooter/logarithm.h"

#include <algorithm>
#include <utility>

namespace sortie::icon_shooter {
namespace {

constexpr std::array slotKinds{Kind::Bird, Kind::Hippo, Kind::Dice, Kind::Bird, Kind::Bird};
constexpr double spawnThreshold = 1000;
constexpr double keySpeed = 8;
constexpr double shotSpeed = 10;
constexpr int reloadTicks = 6;
constexpr int flashTicks = 3;

} // namespace

IconShooter::IconShooter(const Setup& setup, Field field)
    : m_random(setup.seed), m_field(std::move(field)), m_skyline(setup.seed) {}

Sounds IconShooter::step(Input input) {
    m_sounds = 0;
    ++m_tick;
    for (Kill& kill : m_field.kills)
        ++kill.age;
    std::erase_if(m_field.kills, [](const Kill& kill) { return kill.age >= killTicks; });
    if (m_ticksSinceLost) {
        m_ticksSinceLost = std::min(*m_ticksSinceLost + 1, endingTicks);
        return m_sounds;
    }

    spawn();
    ++m_level;
    m_skyline.step();
    movePlayer(input);
    moveShots(input);
    moveEnemies();
    hitWithShots();
    hitPlayer();
    return m_sounds;
}

Status IconShooter::status() const {
    return {.outcome = {.ticks = m_tick, .score = m_score, .deaths = m_ticksSinceLost ? 1 : 0},
            .over = m_ticksSinceLost == endingTicks,
            .player = m_field.player};
}

void IconShooter::spawn() {
    m_spawnSum += 5 * naturalLogarithm(m_level);
    if (m_spawnSum <= spawnThreshold)
        return;
    m_spawnSum = 0;
    for (std::size_t slot = 0; slot < m_field.enemies.size(); ++slot) {
        if (!m_field.enemies[slot]) {
            m_field.enemies[slot] = Enemy::entering(slotKinds[slot % slotKinds.size()], m_random);
            return;
        }
    }
}

void IconShooter::movePlayer(Input input) {
    PointF& player = m_field.player;
    if (input.pointing != Pointing::None) {
        const PointF from = input.pointing == Pointing::By ? player : PointF{};
        player = {from.x + input.pointer.x, from.y + input.pointer.y};
    }
    player.x = std::clamp(player.x + input.horizontal() * keySpeed, dragonWidth / 2, fieldWidth - dragonWidth / 2);
    player.y = std::clamp(player.y + input.vertical() * keySpeed, dragonHeight / 2, fieldHeight - dragonHeight / 2);
}

void IconShooter::moveShots(Input input) {
    for (BoxF& shot : m_field.shots)
        shot.x += shotSpeed;
    std::erase_if(m_field.shots, [](const BoxF& shot) { return shot.x >= fieldWidth; });

    // Letting go empties the reload, so that a press always fires at once.
    m_reload = input.holds(Fire) ? std::max(m_reload - 1, 0) : 0;
    if (input.holds(Fire) && m_reload == 0 && m_field.shots.size() < maxShots) {
        m_field.shots.push_back(BoxF::around(m_field.player.x, m_field.player.y, 26, 30));
        m_reload = reloadTicks;
        m_sounds |= ShotSound;
    }
}

void IconShooter::moveEnemies() {
    for (std::optional<Enemy>& enemy : m_field.enemies) {
        if (!enemy)
            continue;
        enemy->move(m_field.player, m_random);
        if (enemy->isGone())
            enemy.reset();
    }
}

void IconShooter::hitWithShots() {
    for (std::optional<Enemy>& enemy : m_field.enemies) {
        if (!enemy)
            continue;
        const auto shot = std::ranges::find_if(m_field.shots, [&](const BoxF& box) { return box.hits(enemy->box()); });
        if (shot == m_field.shots.end())
            continue;
        m_field.shots.erase(shot);
        enemy->flashLeft = flashTicks;
        if (++enemy->hits < hitsToKill) {
            m_sounds |= HitSound;
            continue;
        }
        m_field.kills.push_back({*enemy});
        enemy.reset();
        m_score += killPoints;
        m_sounds |= KillSound;
    }
}

void IconShooter::hitPlayer() {
    const auto touches = [this](const std::optional<Enemy>& enemy) {
        return enemy && enemy->box().holds(m_field.player);
    };
    if (std::ranges::any_of(m_field.enemies, touches)) {
        m_ticksSinceLost = 0;
        m_field.shots.clear();
        m_sounds |= GameOverSound;
    }
}

} // namespace sortie::icon_shooter
