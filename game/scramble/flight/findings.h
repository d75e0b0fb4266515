#pragma once

#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/route.h"

#include <array>
#include <map>

namespace sortie::flight {

/// The verdicts of earlier checks that still hold.
class Findings {
public:
    /// Forgets those that the edits since the last course, or other options, can affect.
    void setCourse(std::shared_ptr<const scramble::Course> course, const CheckOptions& options);
    void keep(const StageReport& report);
    /// What is known of the flight from and to the same places as in `asked`, or null. Its replays are of an old level.
    const StageReport* find(const StageReport& asked) const;
    /// The last route that cleared a marker's stretch is kept through any edit, since most of it will still serve.
    void keepRoute(int marker, std::shared_ptr<const Route> route) { m_routes[marker - 1] = std::move(route); }
    Routes routeFrom(int marker) const { return {&m_routes[marker - 1], 1}; }
    /// The leftmost column that the last edit changed.
    int editedColumn() const { return m_editedColumn; }

private:
    std::shared_ptr<const scramble::Course> m_course;
    std::uint32_t m_seed = 0;
    std::chrono::milliseconds m_timeLimit{};
    std::optional<int> m_effort;
    std::optional<int> m_patience;
    int m_editedColumn = 0;
    std::array<std::shared_ptr<const Route>, stageCount> m_routes;
    std::map<std::pair<int, bool>, StageReport> m_reports; ///< By marker, and whether it ends at another.
};

} // namespace sortie::flight
