#pragma once

#include "game/core/game.h"
#include "game/small_games/icon_shooter/icon_enemy.h"
#include "game/small_games/icon_shooter/skyline.h"

#include <array>
#include <optional>
#include <vector>

namespace sortie::icon_shooter {

const GameInfo& info();

enum Sound : Sounds {
    ShotSound = 1 << 0,
    HitSound = 1 << 1,
    KillSound = 1 << 2,
    GameOverSound = 1 << 3,
};

inline constexpr double dragonWidth = 62;
inline constexpr double dragonHeight = 50;
inline constexpr std::size_t maxShots = 10;
inline constexpr int killPoints = 10;
inline constexpr int killTicks = 36; ///< How long a kill's label and particles show.
inline constexpr int endingTicks = 75;
inline constexpr Colour titleColour = 0xffab2323;

struct Kill {
    Enemy enemy;
    int age = 0;
};

/// Everything on the field but the scenery.
struct Field {
    PointF player{100, 200};
    std::vector<BoxF> shots;
    std::array<std::optional<Enemy>, 20> enemies;
    std::vector<Kill> kills;
};

/// The whole state of a game of Icon Shooter, and its rules.
class IconShooter {
public:
    explicit IconShooter(const Setup& setup, Field field = {});

    Sounds step(Input input);
    Status status() const;

    const Field& field() const { return m_field; }
    const Skyline& skyline() const { return m_skyline; }
    int tick() const { return m_tick; }
    int score() const { return m_score; }
    /// Empty while the dragon lives.
    std::optional<int> ticksSinceLost() const { return m_ticksSinceLost; }

private:
    void spawn();
    void movePlayer(Input input);
    void moveShots(Input input);
    void moveEnemies();
    void hitWithShots();
    void hitPlayer();

    Random m_random;
    Field m_field;
    Skyline m_skyline;
    std::optional<int> m_ticksSinceLost;
    Sounds m_sounds = 0;
    double m_spawnSum = 0;
    int m_level = 1;
    int m_tick = 0;
    int m_score = 0;
    int m_reload = 0;
};

void drawScene(const IconShooter& game, Picture& picture);
void drawTitle(Picture& picture, int tick);
const Tune& theme();
Cue musicOf(const IconShooter& game);
double placeOf(const IconShooter& game, Sounds sound);

} // namespace sortie::icon_shooter
