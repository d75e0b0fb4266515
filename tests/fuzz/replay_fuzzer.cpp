#include "game/files/replay_file.h"
#include "tests/fuzz/round_trip.h"

using namespace sortie;

namespace {

bool sameSetup(const Setup& one, const Setup& other) {
    const bool sameLevel = one.level && other.level ? *one.level == *other.level : one.level == other.level;
    return sameLevel && one.seed == other.seed && one.marker == other.marker && one.startCell == other.startCell &&
           one.ships == other.ships;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto replay = fuzz::unlessRefused([&] { return replayFromBytes(fuzz::toBytes(data, size)); });
    if (!replay)
        return 0;
    const Replay again = replayFromBytes(replayToBytes(*replay));
    if (again.game != replay->game || again.inputs != replay->inputs || again.result != replay->result ||
        !sameSetup(again.setup, replay->setup))
        qFatal("the replay reads back changed");
    return 0;
}
