#include "game/scramble/playtest/formation.h"

#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/crashes.h"

#include <algorithm>

namespace sortie::playtest {

using namespace scramble;

using flight::cellOfShip;

void FuelSums::add(std::size_t column, Sum sum) {
    columns.resize(std::max(columns.size(), column + 1));
    columns[column].fuel += sum.fuel;
    columns[column].flights += sum.flights;
}

Formation::Formation(const SharedCourse& course, const Stretch& stretch, std::span<const FlightId> ids, bool recorded,
                     std::optional<Cell> checkpoint)
    : m_stretch(stretch), m_chart(*course, checkpoint.value_or(stretch.start.marker)), m_recorded(recorded),
      m_inTheAir(static_cast<int>(ids.size())) {
    m_flights.reserve(ids.size());
    for (const FlightId& id : ids) {
        // The skills meet the same dice, so that they differ by skill alone.
        Random dice(scatter(id.seed) + static_cast<std::uint64_t>(id.number) * (stageCount + 1) + id.marker);
        const Setup setup{static_cast<std::uint32_t>(dice.next()), course->level, id.marker, checkpoint};
        m_flights.push_back({id, Scramble(course, setup), Player(m_chart, id.skill, dice.next()),
                             Replay{std::string(gameId), setup}, stretch.start.marker.column});
    }
}

void Formation::fly(int ticks) {
    for (; ticks > 0 && m_inTheAir > 0; --ticks) {
        m_chart.look(m_tick);
        for (Flight& flight : m_flights)
            if (!flight.ending)
                step(flight);
        ++m_tick;
    }
}

void Formation::step(Flight& flight) {
    Scramble& game = flight.game;
    if (flight.player.looksAt(m_tick))
        flight.player.see(flight.eyes.look(game));
    const Input input = flight.player.inputAt(m_tick);
    game.step(input);
    if (m_recorded)
        flight.replay.append(input);
    const int column = std::min((game.shipAt().x + shipWidth / 2) / cellWidth, m_stretch.lastColumn);
    for (; flight.id.skill == Skill::Regular && flight.nextColumn <= column; ++flight.nextColumn)
        m_fuel.add(flight.nextColumn - m_stretch.start.marker.column, {game.fuel(), 1});
    flight.ending = endingOf(game);
    if (flight.ending) {
        flight.replay.result = game.status().outcome;
        --m_inTheAir;
    }
}

std::optional<Ending> Formation::endingOf(const Scramble& game) const {
    if (game.phase() == Phase::Cleared)
        return Ending{cellOfShip(game)};
    if (game.phase() == Phase::Crashed) {
        const Loss loss = flight::causeOfCrash(game);
        return Ending{cellOfShip(game), loss, loss == Loss::Enemy ? flight::enemyInCrash(game) : nullptr};
    }
    if (game.timesSentBack() > 0) {
        const auto bases = flight::basesFrom(game.course(), m_stretch.start.marker.column);
        return Ending{*std::ranges::find_if(bases, [&](Cell base) { return !game.world().wrecks.holds(base); }),
                      Loss::MissedBase};
    }
    bool baseStands = false;
    for (const Actor& actor : m_stretch.bases.empty() ? std::span<const Actor>() : game.actors()) {
        if (actor.kind->prize != Prize::Base || !m_stretch.holds(actor.home.column))
            continue;
        // The stage will have to be flown again.
        if (game.camera() > flight::lastCameraToHit(actor.box) && !actor.moving)
            return Ending{actor.home, Loss::MissedBase};
        baseStands = true;
    }
    if (!baseStands && !m_stretch.holds(game.shipAt().x / cellWidth))
        return Ending{cellOfShip(game)};
    return std::nullopt;
}

std::vector<Flown> Formation::flown() const {
    std::vector<Flown> all;
    all.reserve(m_flights.size());
    for (const Flight& flight : m_flights)
        all.push_back({flight.id, flight.ending.value_or(Ending{cellOfShip(flight.game)})});
    return all;
}

} // namespace sortie::playtest
