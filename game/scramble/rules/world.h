#pragma once

#include "game/core/game.h"
#include "game/core/random.h"
#include "game/scramble/rules/course.h"
#include "game/scramble/rules/kinds.h"
#include "game/scramble/rules/motion.h"
#include "game/scramble/rules/wrecks.h"

namespace sortie::scramble {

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

inline constexpr int explosionPictureTicks = 8;

/// An enemy or a target on or just right of the screen.
struct Actor {
    const Kind* kind = nullptr;
    Box box;
    Cell home{-1, -1}; ///< Column -1 if it came with a wave.
    int age = 0;
    int aimError = 0;    ///< A missile's.
    bool moving = false; ///< It has left its cell.
    bool rising = false; ///< A UFO's way.
    bool gone = false;   ///< It is dropped before the tick ends.

    bool canBeShot() const { return kind->hits > 0 && !gone && (moving || kind->role != Role::Flyer); }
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

/// What is in the field, and all that actors may see and change.
struct World {
    std::shared_ptr<const Course> course;
    Random random;
    Wrecks wrecks;
    std::vector<Actor> actors;
    std::vector<Box> shots;
    std::vector<FallingBomb> bombs;
    std::vector<Burst> bursts;
    Stage checkpoint; ///< Where the next life starts.
    Ship ship;
    int camera = 0;
    int lifeTicks = 0;
    Sounds sounds = 0; ///< Those of this tick.

    const Rules& rules() const { return course->rules; }
    const Terrain& terrain() const { return course->terrain; }
    Waves waves() const { return course->level->settings.waves[checkpoint.number - 1]; }
    Point shipAt() const { return {camera + ship.offset, ship.y}; }
    Box shipBox() const { return rules().shipBox(shipAt()); }
    int fieldRight() const { return camera + rules().range(); }
    bool isOpenAir(const Box& box) const { return box.y >= 0 && box.bottom() <= fieldHeight && !terrain().hits(box); }

    void enter(Actor actor) {
        actor.kind->behave(actor, *this);
        actors.push_back(actor);
    }
    /// The actor leaves its cell, which is then empty until the cell is restored.
    void setOff(Actor& actor) {
        actor.moving = true;
        wrecks.add(actor.home);
    }
};

/// Sends what the stage's waves have due in this tick.
void sendWaves(World& world);

} // namespace sortie::scramble
