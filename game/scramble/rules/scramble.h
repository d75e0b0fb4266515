#pragma once

#include "game/core/game.h"
#include "game/core/random.h"
#include "game/scramble/rules/course.h"
#include "game/scramble/rules/scramble_motion.h"
#include "game/scramble/rules/wrecks.h"

#include <memory>
#include <vector>

namespace sortie::scramble {

const GameInfo& info();

enum Sound : Sounds {
    ShotSound = 1 << 0,
    BombSound = 1 << 1,
    HitSound = 1 << 2,
    CrashSound = 1 << 3,
    GameOverSound = 1 << 4,
    LowFuelSound = 1 << 5,
    LaunchSound = 1 << 6,
    ExtraShipSound = 1 << 7,
    ClearedSound = 1 << 8,
    RefuelSound = 1 << 9,
};

inline constexpr int crashTicks = 90;
inline constexpr int clearedTicks = 150;
inline constexpr int explosionPictureTicks = 8;
inline constexpr int burstTicks = 45; ///< Debris and a mystery's points outlast the explosion itself.

enum class Phase : std::uint8_t { Flying, Crashed, Cleared, Over };

/// An enemy or a target on or just right of the screen.
struct Actor {
    Box box;
    Glyph kind = Glyph::Missile;
    Cell home{-1, -1};   ///< Column -1 if it came with a wave.
    int aimError = 0;    ///< A missile's.
    bool moving = false; ///< A missile has taken off, or a flyer has woken.
    bool rising = false; ///< A UFO's way.
};

struct FallingBomb {
    Box box;
    int age = 0;
};

/// An explosion. It harms nothing.
struct Burst {
    Point centre;
    int age = 0;
    int shownPoints = 0;

    /// 0 or 1, or 2 when the explosion is gone.
    int picture() const { return std::min(std::max(age - 1, 0) / explosionPictureTicks, 2); }
};

/// The whole state of a game of Scramble, and its rules.
class Scramble {
public:
    explicit Scramble(const Setup& setup);
    /// Skips preparing the level; `setup.level` is not read.
    Scramble(std::shared_ptr<const Course> course, const Setup& setup);

    Sounds step(Input input);
    Status status() const;

    const Course& course() const { return *m_course; }
    Phase phase() const { return m_phase; }
    int phaseTicks() const { return m_phaseTicks; }
    int tick() const { return m_tick; }
    int camera() const { return m_camera; }
    Ship ship() const { return m_ship; }
    Point shipAt() const { return {m_camera + m_ship.offset, m_ship.y}; }
    Buttons lastButtons() const { return m_lastButtons; }
    int fuel() const { return m_fuel; }
    int score() const { return m_score; }
    int deaths() const { return m_deaths; }
    int shipsLeft() const { return m_ships; } ///< With the one in flight.
    int lap() const { return m_lap; }
    int stage() const { return m_checkpoint.number; }
    int basesStanding() const { return m_basesStanding; }
    int timesSentBack() const { return m_timesSentBack; }
    /// The ship was last put at a marker for missing a base, not for a new life.
    bool wasSentBack() const { return m_ticksSincePlaced < m_lifeTicks; }
    /// Ticks since the ship was last put at a marker.
    int ticksSincePlaced() const { return m_ticksSincePlaced; }
    /// Whether holding the button in the next tick would fire.
    bool canShoot() const { return m_shotReload <= 1; }
    bool canBomb() const { return m_bombReload <= 1 && m_bombs.size() < maxBombs; }
    const std::vector<Actor>& actors() const { return m_actors; }
    const std::vector<Box>& shots() const { return m_shots; }
    const std::vector<FallingBomb>& bombs() const { return m_bombs; }
    const std::vector<Burst>& bursts() const { return m_bursts; }

private:
    // scramble.cpp: the ship and the course
    void fly(Input input);
    void burnFuel();
    void followCourse();
    void addScore(int points);
    void crash();
    void clearCourse();
    void enterPhase(Phase phase);
    void startLap(Stage start);
    void startLife();
    void placeShip(Stage start);
    bool stands(Cell base) const;
    Waves waves() const { return m_course->level->settings.waves[m_checkpoint.number - 1]; }

    // scramble_enemies.cpp
    void moveEnemies();
    bool moveEnemy(Actor& actor);
    bool missileTakesOff(const Actor& missile) const;
    void enterPlacedObjects();
    void enterWaves();
    void sendUfo();
    void sendFireball();
    bool shipHitsEnemy() const;

    // scramble_weapons.cpp
    void fire(Input input);
    void moveProjectiles();
    void hitWithProjectiles();
    bool destroyTargetAt(const Box& projectile);

    std::shared_ptr<const Course> m_course;
    Random m_random;
    Wrecks m_wrecks;
    std::vector<Actor> m_actors;
    std::vector<Box> m_shots;
    std::vector<FallingBomb> m_bombs;
    std::vector<Burst> m_bursts;

    Stage m_lapStart;   ///< Bases left of it count as destroyed.
    Stage m_checkpoint; ///< Where the next life starts.
    Ship m_ship;
    Phase m_phase = Phase::Flying;
    Buttons m_lastButtons = 0;
    bool m_extraShipGiven = false;
    bool m_everCleared = false;
    Sounds m_sounds = 0;
    int m_tick = 0;
    int m_phaseTicks = 0;
    int m_lifeTicks = 0;
    int m_ticksSincePlaced = 0;
    int m_camera = 0;
    int m_nextColumn = 0; ///< The first whose objects have not entered.
    std::size_t m_nextStage = 0;
    int m_fuel = fullFuel;
    int m_burnedSixths = 0;
    int m_shotReload = 0;
    int m_bombReload = 0;
    int m_score = 0;
    int m_ships = 0;
    int m_deaths = 0;
    int m_lap = 1;
    int m_basesStanding = 0;
    int m_timesSentBack = 0;
};

void drawScene(const Scramble& game, Picture& picture);

} // namespace sortie::scramble
