#include "game/scramble/repair/draft.h"

namespace sortie::repair {
namespace {

std::shared_ptr<const scramble::Course> courseOf(Level level) {
    return std::make_shared<const scramble::Course>(std::make_shared<const Level>(std::move(level)));
}

} // namespace

Draft::Draft(const Level& original, flight::Cancel cancel)
    : m_original(original), m_cancel(cancel), m_course(courseOf(original)),
      m_prover(m_course, flight::CheckOptions().seed, cancel) {}

bool Draft::apply(Cure cure, flight::Reason reason) {
    if (cure.cells.empty())
        return false;
    Level level = *m_course->level;
    for (const auto& [cell, glyph] : cure.cells) {
        level.set(cell, glyph);
        m_reasons[cell] = reason;
    }
    m_summary.push_back(std::move(cure.summary));
    m_course = courseOf(std::move(level));
    m_prover.setCourse(m_course, flight::CheckOptions().seed, m_cancel);
    return true;
}

Repair Draft::repair() const {
    Repair repair{{}, m_summary};
    for (const auto& [cell, reason] : m_reasons)
        if (m_course->level->at(cell) != m_original.at(cell))
            repair.changes.push_back({cell, m_original.at(cell), m_course->level->at(cell), reason});
    return repair;
}

} // namespace sortie::repair
