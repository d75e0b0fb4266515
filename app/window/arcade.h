#pragma once

#include "app/settings/preferences.h"
#include "app/window/score_keeper.h"
#include "game/desktop/view/game_host.h"

namespace sortie {

/// Decides what the host runs: which game, on which level, with which seed, and what follows it.
class Arcade : public QObject {
    Q_OBJECT

public:
    Arcade(GameHost& host, PreferenceStore& preferences);

    const GameInfo& game() const { return *m_game; }
    /// The markers that play can start from on the chosen level.
    std::vector<int> markers();
    /// Empty for a random course.
    QString levelPath();
    void fixSeed(std::uint32_t seed) { m_fixedSeed = seed; }

    void showTitle();
    void showGame(const GameInfo& game);
    /// These two choose the level for Scramble. The first throws FileError.
    /// Returns the notes on its reading.
    std::vector<Phrase> useLevelFile(const QString& path, const QString& encoding = {});
    void useLevel(Level level, Phrase title);
    void start(int marker = 1);
    void showScores();

    /// Throws FileError.
    void watchFile(const QString& path);
    void watchOrExplain(const QString& path);
    void askToOpenReplay();
    void askToSaveReplay();

    void testFly(Setup setup);
    void watchForEditor(const Replay& replay, int fromTick);

signals:
    /// Esc or a controller's Back on a title screen.
    void menuRequested();
    /// Null after a replay that was only watched.
    void returnedToEditor(const sortie::Replay* testFlight);

private:
    const std::shared_ptr<const Level>& level();
    std::uint32_t nextSeed() const;
    Setup prepare(int marker);
    void watch(const Replay& replay, Exit exit);
    void handle(const StartWanted& wanted);
    void handle(const EditorWanted& wanted);
    void handle(const RunEnded& run) { m_scores.enter(run); }
    void handle(NameWanted) { m_scores.askName(); }
    void handle(TitleWanted) { showTitle(); }
    void handle(MenuWanted) { emit menuRequested(); }
    void handle(DemoWanted);

    GameHost& m_host;
    PreferenceStore& m_preferences;
    ScoreKeeper m_scores;
    const GameInfo* m_game;
    std::shared_ptr<const Level> m_level; ///< Read when first wanted.
    QString m_levelPath;                  ///< Empty for a random course.
    Phrase m_levelTitle;
    std::optional<std::uint32_t> m_fixedSeed;
};

} // namespace sortie
