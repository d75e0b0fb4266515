#pragma once

#include "game/core/game.h"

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
    WindUpSound = 1 << 10,
    EnemyShotSound = 1 << 11,
    MineShakeSound = 1 << 12,
    BlastSound = 1 << 13,
    GateSound = 1 << 14,
    SquadronSound = 1 << 15,
    SquadronBonusSound = 1 << 16,
    ChaserSound = 1 << 17,
    DentSound = 1 << 18,
    DeflectSound = 1 << 19,
    ShieldUpSound = 1 << 20,
    ShieldLostSound = 1 << 21,
    RapidSound = 1 << 22,
    CheckpointSound = 1 << 23,
    ChainSound = 1 << 24,
    AlarmSound = 1 << 25,
    BreakUpSound = 1 << 26,
    FlagshipDownSound = 1 << 27,
    TallySound = 1 << 28,
    MedalSound = 1 << 29,
};

} // namespace sortie::scramble
