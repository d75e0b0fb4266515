#pragma once

#include "game/scramble/rules/tally.h"
#include "game/scramble/rules/world.h"

namespace sortie::scramble {

inline constexpr std::string_view gameId = "scramble";

inline constexpr int crashTicks = 90;
inline constexpr int clearedTicks = 150;

enum class Phase : std::uint8_t { Flying, Crashed, Cleared, Over };

/// The whole state of a game of Scramble, and its rules.
class Scramble {
public:
    explicit Scramble(const Setup& setup);
    /// Skips preparing the level; `setup.level` is not read.
    Scramble(std::shared_ptr<const Course> course, const Setup& setup);

    Sounds step(Input input);
    Status status() const;

    const World& world() const { return m_world; }
    const Course& course() const { return *m_world.course; }
    Phase phase() const { return m_phase; }
    int phaseTicks() const { return m_phaseTicks; }
    int tick() const { return m_tick; }
    int camera() const { return m_world.camera; }
    Ship ship() const { return m_world.ship; }
    Point shipAt() const { return m_world.shipAt(); }
    Box shipBox() const { return m_world.shipBox(); }
    Buttons lastButtons() const { return m_lastButtons; }
    int fuel() const { return m_fuel; }
    int score() const { return m_score; }
    int deaths() const { return m_deaths; }
    int shipsLeft() const { return m_ships; } ///< With the one in flight.
    int lap() const { return m_lap; }
    int stage() const { return m_world.checkpoint.number; }
    int basesStanding() const { return m_basesStanding; }
    int timesSentBack() const { return m_timesSentBack; }
    /// The ship was last put at a marker for missing a base, not for a new life.
    bool wasSentBack() const { return m_world.ticksSincePlaced < m_world.lifeTicks; }
    /// Ticks since the ship was last put at a marker.
    int ticksSincePlaced() const { return m_world.ticksSincePlaced; }
    bool hasShield() const { return m_shield; }
    /// Ticks for which enemies still cannot harm the ship, and for which it still fires rapidly.
    int safeTicks() const { return m_safeTicks; }
    int rapidTicks() const { return m_rapidTicks; }
    const Chain& chain() const { return m_chain; }
    const Tally& tally() const { return m_tally; }
    /// Ticks since the tally appeared, or will. Only once the course is cleared, under rules without laps.
    int tallyTicks() const { return m_phaseTicks - m_tallyDelay; }
    /// Whether holding the button in the next tick would fire.
    bool canShoot() const { return m_shotReload <= 1; }
    bool canBomb() const { return m_bombReload <= 1 && m_world.bombs.size() < maxBombs; }
    const std::vector<Actor>& actors() const { return m_world.actors; }
    const std::vector<Box>& shots() const { return m_world.shots; }
    const std::vector<FallingBomb>& bombs() const { return m_world.bombs; }
    const std::vector<Burst>& bursts() const { return m_world.bursts; }

private:
    // scramble.cpp: the ship and the course
    void fly(Input input);
    void burnFuel();
    void followCourse();
    void crash();
    void clearCourse();
    void makeTally();
    void countTally();
    void enterPhase(Phase phase);
    void startLap(Stage start);
    void startLife();
    void placeShip(Stage start);
    bool stands(Cell base) const;

    // enemies.cpp
    void moveEnemies();
    void enterPlacedObjects();
    void dropGone();
    bool shipIsStruck();

    // weapons.cpp
    void fire(Input input);
    void moveProjectiles();
    void hitWithProjectiles();
    bool strike(const Box& projectile, Button weapon);

    // prizes.cpp
    void destroy(Actor& actor);
    void givePrize(Actor& actor, Burst& burst);
    void destroyBase(const Actor& base);
    void lengthenChain();
    void addScore(int points);

    World m_world;
    Stage m_lapStart; ///< Bases left of it count as destroyed.
    Chain m_chain;
    Tally m_tally;
    Phase m_phase = Phase::Flying;
    Buttons m_lastButtons = 0;
    bool m_extraShipGiven = false;
    bool m_everCleared = false;
    bool m_shield = false;
    int m_tick = 0;
    int m_phaseTicks = 0;
    int m_nextColumn = 0; ///< The first whose objects have not entered.
    int m_nextRestart = 0;
    int m_fuel = fullFuel;
    int m_burnedSixths = 0;
    int m_shotReload = 0;
    int m_bombReload = 0;
    int m_safeTicks = 0;
    int m_rapidTicks = 0;
    int m_tallyDelay = 0;
    int m_score = 0;
    int m_ships = 0;
    int m_deaths = 0;
    int m_lap = 1;
    int m_basesStanding = 0;
    int m_timesSentBack = 0;
};

} // namespace sortie::scramble
