#pragma once

#include "game/core/game.h"
#include "game/core/random.h"
#include "game/small_games/shoplifter/store.h"

namespace sortie::shoplifter {

const GameInfo& info();

enum Sound : Sounds {
    StepSound = 1 << 0,
    TakeSound = 1 << 1,
    GuardStepSound = 1 << 2,
    SeenSound = 1 << 3,
    ShoutSound = 1 << 4,
    ShutterSound = 1 << 5,
    MarchSound = 1 << 6,
    BonusSound = 1 << 7,
    CheerSound = 1 << 8,
    RestockSound = 1 << 9,
};

/// Stealing leads either through Seen to Over, or through Bonus back to Stealing.
enum class Phase : std::uint8_t { Stealing, Seen, Shouting, Shutters, March, Over, Bonus, Cheering, Restocking };

inline constexpr int beatTicks = 9;
inline constexpr int shoutTicks = 11 * beatTicks;
inline constexpr int shutterTicks = 10 * beatTicks;
inline constexpr int marchTicks = 26 * beatTicks;
inline constexpr int bonusTicks = 150;
inline constexpr int cheerTicks = 180;
inline constexpr int restockTicks = 2 * storeWidth;

struct Boy {
    Point at{14, 12};
    int armSide = 0;      ///< -1 or 1, where he last reached.
    int armTicksLeft = 0; ///< His arm is out while this is over 0.
};

struct Guard {
    Point at{20, 2};
    int facing = 1; ///< -1 or 1.
    int stepsLeftInRun = 0;
};

/// One visit to the store.
struct Visit {
    Goods goods;
    Boy boy;
    Guard guard;
    int halfSecondsLeft = 600;

    int secondsLeft() const { return halfSecondsLeft / 2; }
    int bonus() const { return secondsLeft() * 50; }
};

/// The whole state of a game of Shoplifter, and its rules.
class Shoplifter {
public:
    explicit Shoplifter(const Setup& setup, const Visit& visit = {}) : m_random(setup.seed), m_visit(visit) {}

    Sounds step(Input input);
    Status status() const;

    const Visit& visit() const { return m_visit; }
    Phase phase() const { return m_phase; }
    int phaseTicks() const { return m_phaseTicks; }
    int score() const { return m_outcome.score; }

private:
    void steal(Buttons pressed);
    void moveBoy(int dx, int dy);
    void patrol();
    void approach();
    /// Enters the phase once the present one has lasted `ticks`.
    bool after(int ticks, Phase next, Sounds sounds = 0);
    void enter(Phase phase, Sounds sounds);

    Random m_random;
    Visit m_visit;
    Outcome m_outcome;
    Phase m_phase = Phase::Stealing;
    int m_phaseTicks = 0;
    Buttons m_lastButtons = 0;
    Sounds m_sounds = 0;
};

void drawScene(const Shoplifter& game, Picture& picture);
void drawTitle(Picture& picture, int tick);
const Tune& theme();
Cue musicOf(const Shoplifter& game);
double placeOf(const Shoplifter& game, Sounds sound);

} // namespace sortie::shoplifter
