#pragma once

#include "game/scramble/level/level.h"

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace sortie::bench {

bool registerGroup(const char* name, void (*run)()) noexcept;

/// The times of `runs` calls in milliseconds, sorted.
std::vector<double> timesOf(int runs, const std::function<void()>& work);
double medianMs(int runs, const std::function<void()>& work);
/// The memory that the process holds now, in MB.
double residentMb();

/// Prints one figure. With a limit it also says whether the figure keeps to it, and the exit code tells of any miss.
void report(const QString& what, double value, const char* unit, std::optional<double> atMost = {});
void reportAtLeast(const QString& what, double value, const char* unit, double atLeast);

/// Hills under open sky or a ceiling, with targets and seven markers. Made at once at any size; not proved clearable.
Level rollingLevel(int columns, std::uint32_t seed = 1);

} // namespace sortie::bench

/// Starts the body of a benchmark group: `sortie-bench NAME` runs it.
#define SORTIE_BENCH(name)                                                                                             \
    static void name##Bench();                                                                                         \
    [[maybe_unused]] static const bool name##Registered = sortie::bench::registerGroup(#name, name##Bench);            \
    static void name##Bench()
