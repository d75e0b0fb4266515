#pragma once

#include "editor/check/background_work.h"
#include "editor/storage/file_watch.h"
#include "game/scramble/playtest/playtest.h"

#include <QStringList>
#include <QTimer>

#include <map>

namespace sortie {

/// Reads, checks and playtests the files of a set's levels in the background, and again when one changes.
class SetSurvey : public QObject {
    Q_OBJECT

public:
    /// Filled in from the top.
    struct Findings {
        FileWatch::Stamp stamp;
        bool isRead = false;
        QString error; ///< Why it cannot be read.
        QString name;
        std::optional<flight::Verdict> verdict;
        std::optional<playtest::Difficulty> difficulty; ///< An impossible level gets none.

        bool isDone() const { return !error.isEmpty() || verdict == flight::Verdict::Impossible || difficulty; }
    };

    SetSurvey();

    /// With no paths it costs nothing, and keeps what it has found.
    void follow(QStringList paths);
    Findings of(const QString& path) const;

signals:
    void found();

private:
    using Work = std::vector<std::pair<QString, Findings>>;

    /// True if a file is new or has changed.
    bool forgetStale();
    void start();

    QStringList m_paths;
    std::map<QString, Findings> m_findings;
    QTimer m_timer;
    BackgroundWork m_work{QThread::LowestPriority};
};

} // namespace sortie
