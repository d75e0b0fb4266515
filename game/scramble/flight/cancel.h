#pragma once

#include <atomic>

namespace sortie::flight {

/// Lets another thread stop long work, by setting a flag that outlives the work. By default nothing stops it.
struct Cancel {
    const std::atomic<bool>* flag = nullptr;

    bool requested() const { return flag != nullptr && flag->load(std::memory_order_relaxed); }
};

} // namespace sortie::flight
