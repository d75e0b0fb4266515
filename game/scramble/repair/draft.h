#pragma once

#include "game/scramble/flight/survey.h"
#include "game/scramble/repair/repair.h"

#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace sortie::repair {

struct Cure {
    std::vector<std::pair<Cell, Glyph>> cells; ///< Empty if there is no such cure.
    Phrase summary;
};

/// A level with the cures that have been made so far.
class Draft {
public:
    Draft(std::shared_ptr<const Level> original, flight::Cancel cancel);

    const scramble::Course& course() const { return *m_course; }
    /// After a cure it works out again only what that has changed.
    flight::Survey& survey() { return m_survey; }
    flight::Cancel cancel() const { return m_cancel; }

    /// False if the cure is empty.
    bool apply(Cure cure, flight::Reason reason);
    /// Takes back every cure.
    void startOver();
    Repair repair() const;

private:
    void setLevel(std::shared_ptr<const Level> level);

    std::shared_ptr<const Level> m_original;
    flight::Cancel m_cancel;
    std::shared_ptr<const scramble::Course> m_course;
    flight::Survey m_survey;
    std::map<Cell, flight::Reason> m_reasons;
    std::vector<Phrase> m_summary;
};

} // namespace sortie::repair
