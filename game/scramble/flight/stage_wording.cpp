#include "game/scramble/flight/flight_check.h"

namespace sortie::flight {
namespace {

Phrase describeSetback(Loss loss) {
    switch (loss) {
    case Loss::Terrain:
        return phrase("FlightCheck", "No flight was found in time. The best attempts hit the terrain in column %1.");
    case Loss::Enemy:
        return phrase("FlightCheck",
                      "No flight was found in time. The best attempts hit an enemy or a target in column %1.");
    case Loss::Fuel:
        return phrase("FlightCheck", "No flight was found in time. The best attempts fell without fuel in column %1.");
    case Loss::MissedBase:
        break;
    }
    return phrase("FlightCheck", "No flight was found in time. The best attempts missed the base in column %1.");
}

} // namespace

Phrase describe(const StageReport& stage) {
    if (stage.obstacle)
        return stage.obstacle->message;
    if (stage.replay) {
        const int seconds = (stage.replay->result->ticks + ticksPerSecond - 1) / ticksPerSecond;
        if (stage.finish && !stage.replay->result->cleared)
            return phrase("FlightCheck", "The autopilot flew to marker %1 in %2 s.")
                .arg(stage.finish->number)
                .arg(seconds);
        return phrase("FlightCheck", "The autopilot flew to the end in %1 s.").arg(seconds);
    }
    if (stage.setbacks.empty() && stage.searchedTo)
        return phrase("FlightCheck", "The time ran out with the autopilot still flying, in column %1.")
            .arg(*stage.searchedTo + 1);
    if (stage.setbacks.empty())
        return phrase("FlightCheck", "Nothing rules out a flight, but none has been flown to the end.");
    return describeSetback(stage.setbacks.front().loss).arg(stage.setbacks.front().place.column + 1);
}

} // namespace sortie::flight
