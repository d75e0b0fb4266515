#include "game/scramble/playtest/figures.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

namespace sortie::playtest {
namespace {

constexpr int placeRadius = 2; ///< In columns.

std::vector<Crashes> crashesOf(std::span<const Flown> flights, std::optional<Skill> skill) {
    std::map<std::pair<Cell, Loss>, int> counts;
    for (const auto& [id, ending] : flights)
        if (ending.loss && id.skill == skill.value_or(id.skill))
            ++counts[{ending.cell, *ending.loss}];
    std::vector<Crashes> crashes;
    crashes.reserve(counts.size());
    for (const auto& [what, count] : counts)
        crashes.push_back({what.first, what.second, count});
    return crashes;
}

std::span<const Crashes> crashesAround(std::span<const Crashes> all, int column) {
    const auto from = [&](int first) {
        return std::ranges::partition_point(all, [&](const Crashes& some) { return some.cell.column < first; });
    };
    return {from(column - placeRadius), from(column + placeRadius + 1)};
}

int countOf(std::span<const Crashes> crashes, std::optional<Loss> cause = {}) {
    return std::accumulate(crashes.begin(), crashes.end(), 0, [&](int sum, const Crashes& some) {
        return sum + (some.cause == cause.value_or(some.cause) ? some.count : 0);
    });
}

std::vector<float> dangerOf(const StageResult& stage, std::span<const Flown> flights) {
    std::vector<int> ends;
    for (const Flown& flight : flights)
        ends.push_back(flight.ending.cell.column);
    std::ranges::sort(ends);
    std::vector<float> danger;
    for (int column = stage.start.column; !ends.empty() && column <= ends.back(); ++column) {
        const auto arrived = ends.end() - std::ranges::lower_bound(ends, column - placeRadius);
        danger.push_back(static_cast<float>(countOf(crashesAround(stage.crashes, column))) /
                         static_cast<float>(arrived));
    }
    return danger;
}

WorstPlace worstOf(std::span<const Crashes> all, std::span<const Flown> flights) {
    const auto around = [&](const Crashes& some) { return crashesAround(all, some.cell.column); };
    const auto there =
        around(*std::ranges::max_element(all, {}, [&](const Crashes& some) { return countOf(around(some)); }));
    const Crashes commonest = *std::ranges::max_element(
        there, {}, [&](const Crashes& some) { return std::pair(countOf(there, some.cause), some.count); });
    const auto endedSo = [&](const Flown& flight) {
        return flight.ending.cell == commonest.cell && flight.ending.loss == commonest.cause;
    };
    std::map<const scramble::Kind*, int> enemies;
    for (const Flown& flight : flights)
        enemies[flight.ending.enemy] += int{endedSo(flight)};
    const auto typical = std::ranges::min_element(flights, {}, [&](const Flown& flight) {
        return std::tuple(!endedSo(flight), -enemies[flight.ending.enemy], flight.id.skill != Skill::Regular,
                          flight.id.skill, flight.id.number);
    });
    return {{commonest.cell, commonest.cause, countOf(there)}, typical->id, typical->ending.enemy};
}

Difficulty difficultyAt(double passRate) {
    return passRate >= 0.85  ? Difficulty::Easy
           : passRate >= 0.6 ? Difficulty::Moderate
           : passRate >= 0.3 ? Difficulty::Hard
           : passRate > 0    ? Difficulty::VeryHard
                             : Difficulty::Unbeaten;
}

} // namespace

StageResult figuresOf(const Stage& start, std::span<const Skill> skills, std::span<const Flown> flights,
                      const FuelSums& fuel) {
    StageResult stage{.marker = start.number, .start = start.marker, .crashes = crashesOf(flights, {})};
    for (const Skill skill : skills) {
        SkillResult& result = stage.skills.emplace_back(SkillResult{skill, 0, 0, crashesOf(flights, skill)});
        result.flights =
            static_cast<int>(std::ranges::count(flights, skill, [](const Flown& flight) { return flight.id.skill; }));
        result.passed = result.flights - countOf(result.crashes);
    }
    stage.danger = dangerOf(stage, flights);
    if (!stage.crashes.empty())
        stage.worst = worstOf(stage.crashes, flights);
    for (const FuelSums::Sum sum : fuel.columns)
        stage.fuel.push_back({start.marker.column + static_cast<int>(stage.fuel.size()), sum.fuel / sum.flights});
    return stage;
}

double passRateOf(const StageResult& stage) {
    int flights = 0;
    for (const SkillResult& skill : stage.skills)
        flights += skill.flights;
    return 1.0 * (flights - countOf(stage.crashes)) / std::max(flights, 1);
}

Difficulty difficultyOf(const StageResult& stage) {
    return difficultyAt(passRateOf(stage));
}

Difficulty difficultyOf(std::span<const StageResult> stages) {
    double least = 1;
    double mean = 0;
    for (const StageResult& stage : stages) {
        least = std::min(least, passRateOf(stage));
        mean += passRateOf(stage) / static_cast<double>(stages.size());
    }
    return difficultyAt(least > 0 ? (least + mean) / 2 : 0);
}

Phrase nameOf(Difficulty difficulty) {
    const std::array names{phrase("Playtest", "Easy"), phrase("Playtest", "Moderate"), phrase("Playtest", "Hard"),
                           phrase("Playtest", "Very hard"), phrase("Playtest", "Unbeaten")};
    return names[static_cast<int>(difficulty)];
}

} // namespace sortie::playtest
