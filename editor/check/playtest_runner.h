#pragma once

#include "editor/check/check_runner.h"
#include "game/scramble/playtest/playtest.h"

#include <map>

namespace sortie {

/// Has the simulated players fly a document behind its flight check: only the stages that an edit can affect.
class PlaytestRunner : public QObject {
    Q_OBJECT

public:
    struct Figures {
        playtest::StageResult result;
        playtest::Unfairness unfairness;
        std::uint64_t fingerprint = 0;
        bool complete = false;
        bool current = true; ///< Figures outlive an edit, as a guide, until there are new ones.
    };

    PlaytestRunner(const Document& document, const CheckRunner& check);

    void setActive(bool active);
    bool isBusy() const { return m_busy || m_pause.isActive(); }
    /// By marker.
    const std::map<int, Figures>& stages() const { return m_stages; }
    /// Null if there are none.
    const Figures* stage(int marker) const;
    std::vector<Problem> problems() const;
    /// Finds a typical crash at a stage's worst place in the background, and tells `crashFound`.
    void findCrash(int marker);

signals:
    void changed();
    void crashFound(const sortie::Replay& replay);

private:
    using Fingerprints = std::map<int, std::uint64_t>;

    void followCheck();
    void run();
    void keepOnly(const Fingerprints& fingerprints);

    const Document& m_document;
    const CheckRunner& m_check;
    std::map<int, Figures> m_stages;
    bool m_active = false;
    bool m_busy = false;
    bool m_done = false; ///< With the level as it is.
    QTimer m_pause;
    BackgroundWork m_crashWork{QThread::NormalPriority};
    BackgroundWork m_work{QThread::LowestPriority};
};

} // namespace sortie
