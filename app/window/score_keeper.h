#pragma once

#include "app/settings/preferences.h"
#include "game/desktop/view/game_host.h"
#include "game/files/score_table.h"

#include <QCoreApplication>

namespace sortie {

/// The top ten of what is being played: shows it beside the game, and enters finished runs in it.
class ScoreKeeper {
    Q_DECLARE_TR_FUNCTIONS(ScoreKeeper)

public:
    ScoreKeeper(GameHost& host, PreferenceStore& preferences) : m_host(host), m_preferences(preferences) {}

    void follow(const GameInfo& game, const Level* level, Phrase subject);
    /// For test flights and other people's replays, which have no table.
    void followNothing();
    bool isFollowing() const { return m_table.has_value(); }
    /// Enters the run in its own table, if it is good enough.
    void enter(const RunEnded& run);
    void askName();
    /// The table, with a way to each run's replay but none back.
    Page page(const std::function<void(const QString& replayPath)>& watch) const;
    /// Shows the table. Returns the path of a replay that the player asked for.
    std::optional<QString> browse() const;

private:
    void showBoard();
    void takeName(const QString& name);

    GameHost& m_host;
    PreferenceStore& m_preferences;
    std::optional<ScoreTable> m_table;
    Phrase m_subject;
    QString m_unnamedId;
};

} // namespace sortie
