#pragma once

#include "game/scramble/flight/proofs.h"
#include "game/scramble/repair/cures.h"
#include "game/scramble/repair/repair.h"

namespace sortie::repair {

/// A level with the cures that have been made so far.
class Draft {
public:
    /// The original must outlive it.
    Draft(const Level& original, flight::Cancel cancel);

    const scramble::Course& course() const { return *m_course; }
    std::optional<flight::Obstacle> obstacleFrom(const Stage& start) { return m_prover.obstacleFrom(start); }
    std::optional<flight::Obstacle> obstacleBefore(const Stage& start, int finishX) {
        return m_prover.obstacleBefore(start, finishX);
    }
    /// False if the cure is empty.
    bool apply(Cure cure, flight::Reason reason);
    Repair repair() const;

private:
    const Level& m_original;
    flight::Cancel m_cancel;
    std::shared_ptr<const scramble::Course> m_course;
    flight::Prover m_prover;
    std::map<Cell, flight::Reason> m_reasons;
    std::vector<Phrase> m_summary;
};

} // namespace sortie::repair
