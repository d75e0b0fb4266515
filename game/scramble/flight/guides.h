#pragma once

#include "game/scramble/flight/guide.h"
#include "game/scramble/flight/survey.h"

#include <map>
#include <mutex>

namespace sortie::flight {

/// Makes guides as they are asked for, and shares them among the searches that start at or right of one place.
class Guides {
public:
    /// The course and the survey must outlive it.
    Guides(const scramble::Course& course, Survey& survey, Cell leftmostStart, Cancel cancel);

    Cancel cancel() const { return m_cancel; }
    /// For a flagship, or no base, that is to the right edge.
    std::shared_ptr<const Guide> toBase(std::optional<Cell> base);
    std::shared_ptr<const Guide> toLine(int x);
    /// To the right edge, or else to where the furthest flight from the marker ends.
    std::shared_ptr<const Guide> asFarAsItGoes(Cell marker);

private:
    const scramble::Course& m_course;
    Survey& m_survey;
    int m_fromCamera;
    Cancel m_cancel;
    std::mutex m_mutex;
    std::map<Cell, std::shared_ptr<const Guide>> m_toBases;
    std::map<int, std::shared_ptr<const Guide>> m_toLines;
};

} // namespace sortie::flight
