#pragma once

#include "game/scramble/playtest/player.h"
#include "game/scramble/playtest/playtest.h"
#include "game/scramble/playtest/stretch.h"

namespace sortie::playtest {

struct Ending {
    Cell cell;                             ///< Where it ended, or the base that it missed.
    std::optional<Loss> loss;              ///< None if it passed.
    const scramble::Kind* enemy = nullptr; ///< What it hit, if that was the loss.
};

struct Flown {
    FlightId id;
    Ending ending;
};

/// The fuel of the regular players in each column from a stretch's start.
struct FuelSums {
    struct Sum {
        int fuel = 0;
        int flights = 0;
    };
    std::vector<Sum> columns;

    void add(std::size_t column, Sum sum);
};

/// Flights from one start. They are flown tick by tick together, so that only one screen is charted at a time,
/// and none is changed by the company that it is in.
class Formation {
public:
    /// They start at the stretch's marker, or at a checkpoint in it. The stretch must outlive the formation.
    Formation(const SharedCourse& course, const Stretch& stretch, std::span<const FlightId> ids, bool recorded,
              std::optional<Cell> checkpoint = {});
    Formation(const Formation&) = delete;
    Formation& operator=(const Formation&) = delete;

    void fly(int ticks);
    int inTheAir() const { return m_inTheAir; }
    int cameraColumn() const { return m_chart.cameraAt(m_tick) / cellWidth; }

    /// Those that are still in the air count as passed, where they are.
    std::vector<Flown> flown() const;
    const FuelSums& fuel() const { return m_fuel; }
    /// In the order of the ids. Only if they were recorded.
    const Replay& replay(std::size_t index) const { return m_flights[index].replay; }

private:
    struct Flight {
        FlightId id;
        scramble::Scramble game;
        Player player;
        Replay replay;
        int nextColumn = 0; ///< The first whose fuel has not been noted.
        Eyes eyes;
        std::optional<Ending> ending;
    };

    void step(Flight& flight);
    std::optional<Ending> endingOf(const scramble::Scramble& game) const;

    const Stretch& m_stretch;
    Chart m_chart;
    bool m_recorded;
    std::vector<Flight> m_flights;
    int m_inTheAir;
    int m_tick = 0;
    FuelSums m_fuel;
};

} // namespace sortie::playtest
