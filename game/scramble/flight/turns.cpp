#include "game/scramble/flight/turns.h"

#include "game/scramble/flight/threads.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <vector>

namespace sortie::flight {

Turns::Turns(int threads, Cancel cancel) : m_threads(threadsFor(threads)), m_cancel(cancel) {}

void Turns::workOff(const std::function<void()>& whileWaiting) {
    constexpr std::chrono::milliseconds interval{50};
    std::vector<std::future<void>> others(std::max(std::min(m_threads, static_cast<int>(m_waiting.size())) - 1, 0));
    for (auto& other : others)
        other = std::async(std::launch::async, [this] { work(); });
    work();
    for (auto& other : others) {
        while (other.wait_for(interval) != std::future_status::ready)
            whileWaiting();
        other.get();
    }
}

void Turns::work() {
    Readers readers;
    for (Job job = swapJob({}); job && !m_cancel.requested();) {
        const bool finished = job(readers);
        job = swapJob(finished ? Job() : std::move(job));
    }
}

Turns::Job Turns::swapJob(Job job) {
    const std::lock_guard lock(m_mutex);
    if (job)
        m_waiting.push_back(std::move(job));
    if (m_waiting.empty())
        return {};
    Job next = std::move(m_waiting.front());
    m_waiting.pop_front();
    return next;
}

} // namespace sortie::flight
