#include "game/scramble/scenery/soundtrack.h"

#include "game/scramble/rules/scramble.h"

namespace sortie::scramble {

Cue musicOf(const Scramble& game) {
    if (game.phase() == Phase::Cleared)
        return {game.course().rules.laps || game.tallyTicks() >= 0 ? &clearJingle() : nullptr};
    const Act act = game.world().fight.act;
    if (act == Act::Alarm)
        return {};
    const Tune& tune = act == Act::None ? themeOf(game.course().level->settings.lookOf(game.stage())) : flagshipTheme();
    return {&tune, game.phase() != Phase::Flying ? 0 : act == Act::Core ? 108 : 100};
}

double placeOf(const Scramble& game, Sounds sound) {
    const auto lastActor = [&](const auto& isSource) {
        const auto found = std::find_if(game.actors().rbegin(), game.actors().rend(), isSource);
        return found == game.actors().rend() ? game.shipBox().centre().x : found->box.centre().x;
    };
    const auto xOf = [&] {
        switch (sound) {
        case HitSound:
        case BlastSound:
        case DentSound:
        case DeflectSound:
        case BreakUpSound:
        case FlagshipDownSound:
            return game.bursts().empty() ? game.shipBox().centre().x : game.bursts().back().centre.x;
        case WindUpSound:
        case MineShakeSound:
            return lastActor([](const Actor& actor) { return actor.windUp == 1; });
        case LaunchSound:
            return lastActor([](const Actor& actor) { return actor.moving && actor.kind->glyph == Glyph::Missile; });
        case EnemyShotSound:
            return lastActor([](const Actor& actor) { return actor.kind == &kindOf(Offspring::Bullet); });
        case GateSound:
            return lastActor([](const Actor& actor) { return actor.beaming; });
        case SquadronSound:
        case ChaserSound:
        case AlarmSound:
            return game.world().fieldRight();
        case ShotSound:
        case BombSound:
        case CrashSound:
            return game.shipBox().centre().x;
        default:
            return (game.world().fieldLeft() + game.world().fieldRight()) / 2;
        }
    };
    return xOf() - game.world().fieldLeft();
}

} // namespace sortie::scramble
