#pragma once

#include "game/core/random.h"
#include "game/scramble/rules/actor.h"
#include "game/scramble/rules/course.h"
#include "game/scramble/rules/flagship.h"
#include "game/scramble/rules/motion.h"
#include "game/scramble/rules/sounds.h"
#include "game/scramble/rules/temper.h"
#include "game/scramble/rules/wrecks.h"

namespace sortie::scramble {

inline constexpr int explosionPictureTicks = 8;
inline constexpr int blastRadius = 72;

struct FallingBomb {
    Box box;
    int age = 0;
};

/// An explosion, a spark or a prize. It harms nothing.
struct Burst {
    Point centre;
    int age = 0;
    int points = 0;
    int bonus = 0;            ///< For a whole squadron.
    const Kind* of = nullptr; ///< What went up, if it was more than a bomb or a crash.
    bool spark = false;       ///< A hit that destroyed nothing.
    Temper temper{};          ///< Of a flagship.

    /// 0 or 1, or 2 when the explosion is gone.
    int picture() const { return std::min(std::max(age - 1, 0) / explosionPictureTicks, 2); }
    /// Debris and points outlast the explosion itself.
    int lifetime() const { return spark ? 10 : of != nullptr && of->glyph == Glyph::Flagship ? sinkingTicks : 45; }
};

/// What is in the field, and all that actors may see and change.
struct World {
    std::shared_ptr<const Course> course;
    Random random;
    Wrecks wrecks;
    std::vector<Actor> actors;
    /// What actors bring in. It joins them, without a call at age 0, once all have moved.
    std::vector<Actor> newcomers;
    std::vector<Box> shots;
    std::vector<FallingBomb> bombs;
    std::vector<Burst> bursts;
    Fight fight;
    Stage checkpoint; ///< Where the next life starts.
    Ship ship;
    int camera = 0;
    int lifeTicks = 0;
    int ticksSincePlaced = 0;
    Sounds sounds = 0; ///< Those of this tick.

    const Rules& rules() const { return course->rules; }
    const Terrain& terrain() const { return course->terrain; }
    Waves waves() const { return course->level->settings.waves[checkpoint.number - 1]; }
    Point shipAt() const { return {camera + ship.offset, ship.y}; }
    Box shipBox() const { return rules().shipBox(shipAt()); }
    int fieldLeft() const { return camera - rules().behind; }
    int fieldRight() const { return camera + rules().range(); }
    bool isOpenAir(const Box& box) const { return box.y >= 0 && box.bottom() <= fieldHeight && !terrain().hits(box); }
    bool mayAttack(const Actor& actor) const {
        return actor.box.x < fieldRight() && ticksSincePlaced > rules().graceTicks;
    }

    void enter(Actor actor);
    void admitNewcomers();
    /// The actor leaves its cell, which is then empty until the cell is restored.
    void setOff(Actor& actor);
    /// Runs a gun: it winds up once it is loaded and `wanted`, and this is true in the tick that it is to fire.
    bool windsUp(Actor& gun, bool wanted, int reloadTicks);
    /// The velocity of a bullet from there that hits the ship if it holds its course. `speed` is on the screen.
    Point aimFrom(Point from, int speed) const;
    void fireBullet(Point from, Point velocity);
    /// Ends a mine, and lights the fuses of what is close.
    void blast(Actor& mine);
};

/// Sends what the stage's waves have due in this tick.
void sendWaves(World& world);

} // namespace sortie::scramble
