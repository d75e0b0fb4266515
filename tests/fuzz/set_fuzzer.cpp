#include "game/files/set_file.h"
#include "tests/fuzz/round_trip.h"

using namespace sortie;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QString path = "/no such folder/sets/a.sortie";
    const auto set = fuzz::unlessRefused([&] { return setFromBytes(fuzz::toBytes(data, size), path); });
    if (!set)
        return 0;
    const auto again = fuzz::unlessRefused([&] { return setFromBytes(setToBytes(*set, path), path); });
    if (!again || again->name != set->name || again->author != set->author ||
        again->others.keys() != set->others.keys() || again->levels.size() != set->levels.size())
        qFatal("the set reads back changed");
    return 0;
}
