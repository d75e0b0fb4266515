#include "game/scramble/rules/sounds.h"
#include "game/scramble/scenery/soundtrack.h"

namespace sortie::scramble {

std::vector<SoundEffect> soundEffects() {
    using enum Wave;
    // clang-format off
    return {
        {ShotSound, {{Square, 0, 110, 0.2, 1500, 380}}},
        {BombSound, {{Sine, 0, 420, 0.22, 1700, 600}}},
        {HitSound, {{Noise, 0, 300, 0.45, 4200, 500}, {Triangle, 0, 220, 0.5, 190, 50}}},
        {CrashSound, {{Noise, 0, 1150, 0.65, 2600, 120}, {Saw, 0, 900, 0.35, 240, 30}}},
        {GameOverSound, {{Triangle, 0, 700, 0.4, 110, 45}}},
        {LowFuelSound, {{Square, 0, 110, 0.17, 740}, {Square, 130, 130, 0.17, 554}}},
        {LaunchSound, {{Noise, 0, 380, 0.16, 900, 5000}, {Saw, 0, 380, 0.12, 110, 420}}},
        {ExtraShipSound, {{Square, 0, 110, 0.2, 880}, {Square, 90, 110, 0.2, 1109}, {Square, 180, 110, 0.2, 1319},
            {Square, 270, 360, 0.2, 1760}}},
        {ClearedSound, {{Sine, 0, 450, 0.22, 440, 1760}, {Noise, 0, 500, 0.1, 2000, 9000}}},
        {RefuelSound, {{Sine, 60, 200, 0.3, 520, 1250}}},
        // A note can only fade, so the whine swells by gaining overtones.
        {WindUpSound, {{Triangle, 0, 600, 0.1, 300, 1200}, {Sine, 150, 450, 0.07, 849, 2400},
            {Sine, 300, 300, 0.08, 900, 1800}, {Triangle, 430, 170, 0.12, 2430, 3600}}},
        {EnemyShotSound, {{Saw, 0, 190, 0.16, 700, 210}, {Sine, 0, 150, 0.08, 350, 130}}},
        {MineShakeSound, {{Square, 0, 45, 0.12, 2093}, {Noise, 60, 50, 0.16, 7000},
            {Square, 150, 45, 0.14, 2093}, {Noise, 210, 50, 0.16, 7000}, {Square, 300, 45, 0.16, 2093},
            {Noise, 360, 50, 0.16, 7000}, {Square, 450, 120, 0.17, 2489}}},
        {BlastSound, {{Noise, 0, 70, 0.2, 8000, 3000}, {Noise, 0, 620, 0.35, 1100, 160},
            {Sine, 0, 480, 0.42, 120, 36}}},
        {GateSound, {{Saw, 0, 340, 0.085, 220}, {Saw, 0, 340, 0.085, 233},
            {Noise, 0, 90, 0.06, 9000, 5000}}},
        {SquadronSound, {{Triangle, 0, 120, 0.2, 620, 1050}, {Triangle, 90, 120, 0.22, 1050, 620},
            {Triangle, 180, 120, 0.25, 700, 1180}, {Triangle, 270, 120, 0.27, 1180, 700},
            {Triangle, 360, 120, 0.3, 780, 1320}, {Triangle, 450, 200, 0.3, 1320, 780}}},
        {SquadronBonusSound, {{Triangle, 0, 90, 0.3, 1568}, {Triangle, 55, 90, 0.3, 1047},
            {Triangle, 110, 90, 0.3, 1760}, {Triangle, 165, 90, 0.3, 1319}, {Triangle, 220, 380, 0.3, 2093},
            {Sine, 220, 380, 0.14, 1047}}},
        // A thrown die, whose bounces come ever sooner.
        {ChaserSound, {{Noise, 0, 35, 0.3, 2400}, {Triangle, 0, 55, 0.3, 520, 400},
            {Noise, 150, 35, 0.28, 2800}, {Triangle, 150, 55, 0.28, 620, 480}, {Noise, 265, 30, 0.26, 2400},
            {Triangle, 265, 50, 0.26, 550, 430}, {Noise, 350, 30, 0.24, 3000}, {Noise, 410, 25, 0.24, 2600},
            {Noise, 455, 25, 0.22, 3200}, {Saw, 480, 260, 0.2, 130, 92}}},
        {DentSound, {{Square, 0, 100, 0.11, 880, 800}, {Sine, 0, 80, 0.05, 2350},
            {Noise, 0, 30, 0.05, 5000}}},
        {DeflectSound, {{Triangle, 0, 55, 0.14, 340, 220}, {Noise, 0, 20, 0.04, 1100}}},
        {ShieldUpSound, {{Sine, 0, 220, 0.25, 262, 784}, {Sine, 140, 520, 0.16, 784},
            {Sine, 140, 520, 0.1, 793}, {Sine, 230, 450, 0.14, 1175}}},
        {ShieldLostSound, {{Noise, 0, 160, 0.28, 12000, 5000}, {Sine, 0, 140, 0.18, 3136, 2800},
            {Saw, 30, 480, 0.2, 1175, 200}, {Saw, 30, 480, 0.16, 831, 141}}},
        {RapidSound, {{Saw, 0, 60, 0.26, 500, 1400}, {Saw, 55, 60, 0.26, 630, 1760},
            {Saw, 110, 60, 0.26, 750, 2100}, {Saw, 165, 220, 0.26, 1000, 2800}}},
        {CheckpointSound, {{Sine, 0, 260, 0.26, 659}, {Sine, 0, 120, 0.07, 1977},
            {Sine, 150, 520, 0.26, 988}, {Sine, 150, 240, 0.07, 2964}}},
        {ChainSound, {{Triangle, 0, 45, 0.21, 1319}, {Triangle, 45, 90, 0.21, 1976}}},
        {AlarmSound, {{Saw, 0, 800, 0.3, 311, 466}, {Square, 0, 800, 0.16, 220, 330},
            {Saw, 850, 800, 0.3, 311, 466}, {Square, 850, 800, 0.16, 220, 330}, {Saw, 1700, 800, 0.3, 311, 466},
            {Square, 1700, 800, 0.16, 220, 330}}},
        {BreakUpSound, {{Noise, 0, 380, 0.45, 5000, 600}, {Triangle, 0, 300, 0.35, 160, 45},
            {Saw, 140, 900, 0.14, 370, 120}, {Saw, 140, 900, 0.12, 392, 131}, {Noise, 340, 800, 0.4, 2200, 150},
            {Sine, 340, 500, 0.22, 110, 40}}},
        {FlagshipDownSound, {{Noise, 0, 600, 0.45, 4000, 400}, {Triangle, 0, 400, 0.3, 170, 45},
            {Saw, 0, 2200, 0.14, 520, 45}, {Noise, 380, 550, 0.42, 2800, 300}, {Noise, 720, 550, 0.42, 4600, 400},
            {Triangle, 720, 400, 0.25, 140, 40}, {Noise, 1100, 500, 0.45, 3200, 300},
            {Noise, 1500, 2000, 0.5, 3600, 70}, {Sine, 1500, 1600, 0.36, 110, 28}, {Noise, 2200, 1300, 0.24, 600, 60}}},
        {TallySound, {{Square, 0, 45, 0.18, 1568}}},
        {MedalSound, {{Saw, 0, 110, 0.26, 523}, {Saw, 120, 110, 0.26, 523}, {Saw, 240, 110, 0.26, 523},
            {Saw, 360, 300, 0.28, 784}, {Saw, 620, 800, 0.24, 1047}, {Triangle, 620, 800, 0.18, 659},
            {Triangle, 620, 800, 0.18, 784}, {Triangle, 620, 800, 0.22, 262}}},
    };
    // clang-format on
}

} // namespace sortie::scramble
