#include "editor/sets/set_survey.h"

#include "game/files/set_file.h"

#include <QSet>

#include <utility>

namespace sortie {
namespace {

/// Finds out the next thing that is not known.
void advanceSurvey(const QString& path, SetSurvey::Findings& findings, flight::Cancel cancel) {
    const bool wasRead = std::exchange(findings.isRead, true);
    std::shared_ptr<const Level> level;
    try {
        level = std::make_shared<const Level>(readLevelOfSet(path).level);
    } catch (const FileError& error) {
        findings.error = error.message();
        return;
    }
    const int threads = BackgroundWork::spareThreads();
    if (!wasRead) {
        findings.name = QString::fromStdString(level->settings.name).simplified().left(80);
    } else if (!findings.verdict) {
        findings.verdict = flight::checkLevel(level, {.threads = threads, .cancel = cancel}).verdict();
    } else {
        const auto course = std::make_shared<const scramble::Course>(level);
        std::vector<playtest::StageResult> stages;
        for (const int marker : playtest::markersOf(*course))
            stages.push_back(playtest::playtestStage(course, marker, {.threads = threads, .cancel = cancel}));
        if (!cancel.requested())
            findings.difficulty = playtest::difficultyOf(stages);
    }
}

} // namespace

SetSurvey::SetSurvey() {
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (forgetStale())
            start();
    });
}

void SetSurvey::follow(QStringList paths) {
    paths.removeDuplicates();
    const bool same = QSet(paths.cbegin(), paths.cend()) == QSet(m_paths.cbegin(), m_paths.cend());
    m_paths = std::move(paths);
    if (same)
        return;
    m_paths.isEmpty() ? m_timer.stop() : m_timer.start();
    forgetStale();
    start();
}

SetSurvey::Findings SetSurvey::of(const QString& path) const {
    const auto found = m_findings.find(path);
    return found == m_findings.end() ? Findings() : found->second;
}

bool SetSurvey::forgetStale() {
    bool any = false;
    for (const QString& path : std::as_const(m_paths)) {
        if (const FileWatch::Stamp stamp = FileWatch::stampOf(path); m_findings[path].stamp != stamp) {
            m_findings[path] = {stamp};
            any = true;
        }
    }
    return any;
}

void SetSurvey::start() {
    Work work;
    for (const QString& path : std::as_const(m_paths))
        work.emplace_back(path, m_findings[path]);
    m_work.start([this, work](flight::Cancel cancel, const auto& reply) mutable {
        // Every name comes before the first verdict, and every verdict before the first difficulty.
        for (int round = 0; round < 3; ++round) {
            for (auto& entry : work) {
                Findings& findings = entry.second;
                if (cancel.requested() || findings.isDone() ||
                    int{findings.isRead} + int{findings.verdict.has_value()} > round)
                    continue;
                advanceSurvey(entry.first, findings, cancel);
                reply([this, entry] {
                    m_findings[entry.first] = entry.second;
                    emit found();
                });
            }
        }
    });
    emit found();
}

} // namespace sortie
