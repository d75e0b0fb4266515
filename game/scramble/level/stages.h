#pragma once

#include "game/scramble/level/level.h"

#include <optional>
#include <vector>

namespace sortie {

struct Stage {
    int number = 1;
    Cell marker;
    bool operator==(const Stage&) const = default;
};

/// A level's markers from left to right. Of a marker given twice, the last in reading order counts.
class Stages {
public:
    Stages() = default;
    explicit Stages(const Level& level);
    explicit Stages(std::vector<Stage> stages);

    const std::vector<Stage>& all() const { return m_stages; }
    std::optional<Cell> marker(int number) const;
    /// The stage that a column lies in; left of every marker, the first one.
    int numberAt(int column) const;
    bool operator==(const Stages&) const = default;

private:
    std::vector<Stage> m_stages;
};

} // namespace sortie
