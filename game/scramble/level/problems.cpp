#include "game/scramble/level/problems.h"

#include "game/scramble/level/metrics.h"
#include "game/scramble/level/stages.h"
#include "game/scramble/level/terrain.h"

#include <algorithm>
#include <optional>
#include <tuple>

namespace sortie {
namespace {

/// Warnings of one kind, of which a long level can have a million.
class WarningList {
public:
    template <typename MakeMessage>
    void add(Cell cell, const MakeMessage& message) {
        if (m_count < maxProblemsOfAKind)
            m_listed.push_back({Severity::Warning, cell, message()});
        else if (m_count == maxProblemsOfAKind)
            m_firstUnlisted = cell;
        ++m_count;
    }

    void appendTo(std::vector<Problem>& problems, Phrase rest) const {
        problems.insert(problems.end(), m_listed.begin(), m_listed.end());
        if (m_count > maxProblemsOfAKind)
            problems.push_back({Severity::Warning, m_firstUnlisted, std::move(rest).arg(m_count - maxProblemsOfAKind)});
    }

private:
    std::vector<Problem> m_listed;
    int m_count = 0;
    Cell m_firstUnlisted;
};

/// Shots come from the left and bombs from above, but a ship can also back into a gap that opens to the right.
bool isBuried(const Level& level, Cell target) {
    const auto closed = [&](int right, int down) {
        return solidOf(level.at({target.column + right, target.row + down})) != Solid::None;
    };
    return closed(0, -1) && closed(-1, 0) && closed(1, 0) && (target.row == playRows - 1 || closed(0, 1));
}

/// Everything that takes a look at each cell.
class CellSurvey {
public:
    CellSurvey(const Level& level, const Stages& stages) : m_level(level), m_stages(stages) {
        for (int column = 0; column < level.columns(); ++column) {
            const auto glyphs = level.column(column);
            for (int row = 0; row < level.rows(); ++row)
                if (glyphs[row] != Glyph::Sky)
                    inspect({column, row}, glyphs[row]);
        }
    }

    std::optional<int> lastBaseColumn() const { return m_lastBaseColumn; }

    void appendTo(std::vector<Problem>& problems) const {
        m_twice.appendTo(problems, phrase("Problem", "More markers that are given twice, from here on: %1."));
        m_buried.appendTo(problems, phrase("Problem", "More buried targets, from here on: %1."));
        m_floating.appendTo(problems, phrase("Problem", "More floating targets, from here on: %1."));
        m_unknown.appendTo(problems, phrase("Problem", "More unknown characters, from here on: %1."));
        if (m_level.rows() > playRows)
            problems.push_back({Severity::Warning, m_firstOutOfPlay.value_or(Cell{0, playRows}),
                                phrase("Problem", "The rows below row %1 are out of play.").arg(playRows)});
    }

private:
    void inspect(Cell cell, Glyph glyph) {
        if (cell.row >= playRows && !m_firstOutOfPlay)
            m_firstOutOfPlay = cell;
        const Role role = roleOf(glyph);
        if (role == Role::Target && cell.row < playRows) {
            inspectTarget(cell, glyph);
        } else if (role == Role::Marker && m_stages.marker(markerNumber(glyph)) != cell) {
            m_twice.add(cell, [&] {
                return phrase("Problem", "Marker %1 is given twice; this one does not count.").arg(markerNumber(glyph));
            });
        } else if (role == Role::Unknown && std::ssize(m_unknownKinds) <= maxProblemsOfAKind &&
                   std::find(m_unknownKinds.begin(), m_unknownKinds.end(), glyph) == m_unknownKinds.end()) {
            m_unknownKinds.push_back(glyph);
            m_unknown.add(cell, [&] {
                return phrase("Problem", "The character “%1” is unknown and plays as sky.")
                    .character(static_cast<char32_t>(glyph));
            });
        }
    }

    void inspectTarget(Cell cell, Glyph glyph) {
        if (glyph == Glyph::Base)
            m_lastBaseColumn = cell.column;
        if (isBuried(m_level, cell))
            m_buried.add(cell, [] { return phrase("Problem", "This target is buried in rock."); });
        else if (infoOf(glyph).footing == Footing::Ground && !hasFloor(m_level, cell))
            m_floating.add(cell,
                           [] { return phrase("Problem", "This target floats: it has no flat ground under it."); });
    }

    const Level& m_level;
    const Stages& m_stages;
    WarningList m_twice;
    WarningList m_buried;
    WarningList m_floating;
    WarningList m_unknown;
    std::vector<Glyph> m_unknownKinds;
    std::optional<Cell> m_firstOutOfPlay;
    std::optional<int> m_lastBaseColumn;
};

} // namespace

std::vector<Problem> findProblems(const Level& level) {
    const Stages stages(level);
    const CellSurvey survey(level, stages);
    std::vector<Problem> problems;
    if (!stages.marker(1))
        problems.push_back({Severity::Error, {}, phrase("Problem", "There is no marker 1, where the ship starts.")});

    int previous = 0;
    for (const Stage& stage : stages.all()) {
        if (stage.number < previous)
            problems.push_back({Severity::Error, stage.marker,
                                phrase("Problem", "Marker %1 is out of order: it comes after marker %2.")
                                    .arg(stage.number)
                                    .arg(previous)});
        previous = stage.number;
        if (startsInRock(level, stage.marker))
            problems.push_back({Severity::Error, stage.marker,
                                phrase("Problem", "The ship starts in rock at marker %1.").arg(stage.number)});
        if (survey.lastBaseColumn() && stage.marker.column > *survey.lastBaseColumn())
            problems.push_back(
                {Severity::Warning, stage.marker,
                 phrase("Problem", "Marker %1 is right of the last base, where the course ends.").arg(stage.number)});
    }
    survey.appendTo(problems);

    std::sort(problems.begin(), problems.end(), [](const Problem& a, const Problem& b) {
        return std::tuple(a.severity, a.cell, std::string_view(a.message.source)) <
               std::tuple(b.severity, b.cell, std::string_view(b.message.source));
    });
    return problems;
}

} // namespace sortie
