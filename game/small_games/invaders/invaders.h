#pragma once

#include "game/core/game.h"
#include "game/core/random.h"
#include "game/small_games/invaders/formation.h"

#include <optional>
#include <vector>

namespace sortie::invaders {

const GameInfo& info();

enum Sound : Sounds {
    ShotSound = 1 << 0,
    EnemyShotSound = 1 << 1,
    KillSound = 1 << 2,
    BlastSound = 1 << 3,
    PowerUpSound = 1 << 4,
    FormationSound = 1 << 5,
    GameOverSound = 1 << 6,
};

inline constexpr double shotRadius = 4;
inline constexpr double bombRadius = 30;
inline constexpr double blastRadius = 160;
inline constexpr int blastTicks = 15;
inline constexpr int blastFadeTicks = 12;
inline constexpr double powerUpRadius = 15;
inline constexpr int machineGunTicks = 300;
inline constexpr int killTicks = 45; ///< How long a kill's label and particles show.
inline constexpr int endingTicks = 120;
inline constexpr int shotPoints = 100;
inline constexpr int bombPoints = 50;

struct DriftingBomb {
    PointF centre;
    PointF velocity;
    int age = 0;
};

/// A bomb that was set off. Past `blastTicks` it is only an afterglow.
struct Blast {
    PointF centre;
    int age = 0;

    double radius() const;
};

struct Kill {
    PointF centre;
    int points = 0;
    int look = 0; ///< The formation's, plus the row.
    int age = 0;
};

/// Everything on the field.
struct Field {
    BoxF ship{(fieldWidth - 68) / 2.0, fieldHeight - 20 - 34, 68, 34};
    int lean = 0; ///< -1, 0 or 1, as the ship moves.
    int machineGunLeft = 0;
    std::vector<Formation> formations;
    std::vector<PointF> shots;
    std::vector<BoxF> enemyShots;
    std::vector<DriftingBomb> bombs;
    std::vector<Blast> blasts;
    std::vector<PointF> powerUps;
    std::vector<Kill> kills;
};

/// The whole state of a game of Invaders, and its rules.
class Invaders {
public:
    explicit Invaders(const Setup& setup);
    /// Starts with this field in place of the first formation.
    Invaders(const Setup& setup, Field field);

    Sounds step(Input input);
    Status status() const;

    const Field& field() const { return m_field; }
    int tick() const { return m_tick; }
    int score() const { return m_score; }
    /// Empty while the ship lives.
    std::optional<int> ticksSinceLost() const { return m_ticksSinceLost; }

private:
    // invaders.cpp: the ship, and what enters and moves
    void steer(Input input);
    void fire(Input input);
    void moveField();
    void ageEffects();
    void sendFormation();
    void sendEnemyShots();
    void sendBomb();
    void sendPowerUp();

    // invaders_hits.cpp
    bool shotHits(PointF shot);
    void hitWithBlasts();
    void kill(Formation& formation, Cell place, int points);
    bool shipIsLost() const;

    Random m_random;
    Field m_field;
    std::optional<int> m_ticksSinceLost;
    Sounds m_sounds = 0;
    bool m_fireWasHeld = false;
    int m_tick = 0;
    int m_score = 0;
    int m_reload = 0;
    int m_formationsSent = 0;
    int m_formationWait = 0;
    int m_waitBuffer = 500;
};

void drawScene(const Invaders& game, Picture& picture);
void drawTitle(Picture& picture, int tick);
const Tune& theme();
Cue musicOf(const Invaders& game);
double placeOf(const Invaders& game, Sounds sound);

} // namespace sortie::invaders
