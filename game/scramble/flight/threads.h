#pragma once

#include <algorithm>
#include <thread>

namespace sortie::flight {

/// How many threads to work on, where 0 asks for one for each core.
inline int threadsFor(int asked) {
    return asked > 0 ? asked : std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

} // namespace sortie::flight
