#include "game/scramble/level/problems.h"

#include "game/scramble/level/metrics.h"
#include "game/scramble/level/stages.h"
#include "game/scramble/level/terrain.h"
#include "game/scramble/rules/flagship.h"

#include <algorithm>
#include <optional>
#include <tuple>

namespace sortie {
namespace {

/// Warnings of one kind, of which a long level can have a million.
class WarningList {
public:
    template <typename MakeMessage>
    void add(Cell cell, const MakeMessage& message, Remedy remedy = Remedy::None) {
        if (m_count < maxProblemsOfAKind)
            m_listed.push_back({Severity::Warning, cell, message(), remedy});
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

/// The first place in a flagship's fight where no run of rows is open for the length of its hull.
std::optional<Cell> crampedPlaceAfter(const Level& level, Cell flagship) {
    const int hullColumns = scramble::kindOf(Glyph::Flagship).box.width / cellWidth + 1;
    std::array<int, playRows> openFor{}; // How many columns each row has been open.
    for (int column = flagship.column; column < flagship.column + scramble::flagshipColumns; ++column) {
        int run = 0;
        int tallest = 0;
        for (int row = 0; row < playRows; ++row) {
            openFor[row] = solidOf(level.at({column, row})) == Solid::None ? openFor[row] + 1 : 0;
            run = openFor[row] >= std::min(hullColumns, column - flagship.column + 1) ? run + 1 : 0;
            tallest = std::max(tallest, run);
        }
        if (tallest <= scramble::flagshipRows)
            return Cell{column, flagship.row};
    }
    return std::nullopt;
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
        m_wideOnly.appendTo(problems,
                            phrase("Problem", "More cells that act only under the wide rules, from here on: %1."));
        m_checkpoints.appendTo(problems, phrase("Problem", "More checkpoints that do not count, from here on: %1."));
        m_flagships.appendTo(problems, phrase("Problem", "More flagships without room, from here on: %1."));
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
        if (!rulesOf(m_level).plays(glyph)) {
            m_wideOnly.add(
                cell,
                [&] {
                    return phrase("Problem", "“%1” acts only under the wide rules, and here plays as sky.")
                        .character(static_cast<char32_t>(glyph));
                },
                Remedy::WideRules);
        } else if (role == Role::Target && cell.row < playRows) {
            inspectTarget(cell, glyph);
        } else if (glyph == Glyph::Flagship && cell.row < playRows) {
            inspectFlagship(cell);
        } else if (glyph == Glyph::Checkpoint && cell.row < playRows && startsInRock(m_level, cell)) {
            m_checkpoints.add(cell, [] {
                return phrase("Problem", "The ship would start in rock at this checkpoint, so it does not count.");
            });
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
        else if (infoOf(glyph).footing == Footing::GroundOrCeiling && !hasFloor(m_level, cell) &&
                 !hasCeiling(m_level, cell))
            m_floating.add(cell, [] {
                return phrase("Problem",
                              "This target floats: it has neither flat ground under it nor a ceiling above.");
            });
        else if (infoOf(glyph).footing == Footing::Ground && !hasFloor(m_level, cell))
            m_floating.add(cell,
                           [] { return phrase("Problem", "This target floats: it has no flat ground under it."); });
    }

    void inspectFlagship(Cell cell) {
        using scramble::flagshipColumns;
        const auto add = [&](Phrase message) {
            m_flagships.add(cell, [&] { return std::move(message).arg(flagshipColumns); });
        };
        m_lastBaseColumn = cell.column;
        if (m_lastFlagshipColumn && cell.column - *m_lastFlagshipColumn < flagshipColumns)
            add(phrase("Problem",
                       "This flagship stays away if the one before it still flies. Leave %1 columns between them."));
        else if (m_level.columns() - cell.column < flagshipColumns)
            add(phrase("Problem",
                       "The level ends before most players can beat this flagship. Leave %1 columns after it."));
        else if (const auto cramped = crampedPlaceAfter(m_level, cell))
            m_flagships.add(*cramped, [] {
                return phrase("Problem", "The flagship has no room here. It needs %1 open rows, and one more for the "
                                         "ship to bomb it.")
                    .arg(scramble::flagshipRows);
            });
        m_lastFlagshipColumn = cell.column;
    }

    const Level& m_level;
    const Stages& m_stages;
    WarningList m_twice;
    WarningList m_buried;
    WarningList m_floating;
    WarningList m_wideOnly;
    WarningList m_checkpoints;
    WarningList m_flagships;
    WarningList m_unknown;
    std::vector<Glyph> m_unknownKinds;
    std::optional<Cell> m_firstOutOfPlay;
    std::optional<int> m_lastBaseColumn;
    std::optional<int> m_lastFlagshipColumn;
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
