#pragma once

#include "game/scramble/flight/findings.h"
#include "game/scramble/flight/quest.h"

namespace sortie::flight {

/// Settles the stretches and stages of `blank`, in turns and on several threads, and adds them to the findings.
/// Each stretch has a first try; then the whole flights follow their routes, and what is still open is searched on.
CheckReport searchFlights(const Expedition& expedition, const CheckReport& blank, Findings& findings);

} // namespace sortie::flight
