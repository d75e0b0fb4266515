#pragma once

#include "game/scramble/flight/autopilot.h"
#include "game/scramble/flight/cancel.h"

#include <deque>
#include <functional>
#include <mutex>

namespace sortie::flight {

/// Jobs that take turns on some threads, in the order in which they have waited.
class Turns {
public:
    /// Takes a turn with the readers of its thread, and gives whether that was the last.
    using Job = std::function<bool(Readers&)>;

    /// `threads` is as in CheckOptions.
    Turns(int threads, Cancel cancel);

    void add(Job job) { m_waiting.push_back(std::move(job)); }
    /// Returns when all are done, or after a cancel. The caller's thread works too, and calls `whileWaiting` many
    /// times a second once there is nothing left for it.
    void workOff(const std::function<void()>& whileWaiting);

private:
    void work();
    /// Queues a job, if any, and takes the one that has waited longest.
    Job swapJob(Job job);

    int m_threads;
    Cancel m_cancel;
    std::mutex m_mutex;
    std::deque<Job> m_waiting;
};

} // namespace sortie::flight
