#include "game/scramble/repair/draft.h"

#include "game/scramble/flight/shared_course.h"

namespace sortie::repair {

Draft::Draft(std::shared_ptr<const Level> original, flight::Cancel cancel)
    : m_original(std::move(original)), m_cancel(cancel) {
    startOver();
}

void Draft::setLevel(std::shared_ptr<const Level> level) {
    m_course = flight::sharedCourseOf(std::move(level));
    m_survey.setCourse(m_course, flight::CheckOptions().seed, m_cancel);
}

bool Draft::apply(Cure cure, flight::Reason reason) {
    if (cure.cells.empty())
        return false;
    auto level = std::make_shared<Level>(*m_course->level);
    for (const auto& [cell, glyph] : cure.cells) {
        level->set(cell, glyph);
        m_reasons[cell] = reason;
    }
    m_summary.push_back(std::move(cure.summary));
    setLevel(std::move(level));
    return true;
}

void Draft::startOver() {
    m_reasons.clear();
    m_summary.clear();
    setLevel(m_original);
}

Repair Draft::repair() const {
    Repair repair{{}, m_summary};
    for (const auto& [cell, reason] : m_reasons)
        if (m_course->level->at(cell) != m_original->at(cell))
            repair.changes.push_back({cell, m_original->at(cell), m_course->level->at(cell), reason});
    return repair;
}

} // namespace sortie::repair
