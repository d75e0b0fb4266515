#pragma once

#include "app/settings/preferences.h"
#include "app/window/programme.h"
#include "app/window/score_keeper.h"
#include "game/desktop/view/game_host.h"

namespace sortie {

/// What is on the screen, for the editor to open.
struct PlaceInPlay {
    std::shared_ptr<const Level> level;
    QString path; ///< Empty if it came from no file.
    QString encoding;
    std::optional<Cell> cell;
};

/// Decides what the host runs: which game, on which level, with which seed, and what follows it.
class Arcade : public QObject {
    Q_OBJECT

public:
    Arcade(GameHost& host, PreferenceStore& preferences);

    const GameInfo& game() const { return *m_game; }
    /// The markers that play can start from on the chosen level.
    std::vector<int> markers();
    const std::shared_ptr<const Level>& level() { return programme().level(); }
    /// Of the chosen level or set. Empty for a random course.
    QString levelPath() { return programme().path(); }
    void fixSeed(std::uint32_t seed) { m_fixedSeed = seed; }

    void showTitle();
    void showGame(const GameInfo& game);
    /// These two choose the level for Scramble. The first takes a set too, and throws FileError.
    /// Returns the notes on a level's reading.
    ReadingNotes useLevelFile(const QString& path, const QString& encoding = {});
    void useLevel(Level level, Phrase title);
    /// Without a marker, a set that is chosen goes on where it was left.
    void start(std::optional<int> marker = {});
    /// Chooses a level or a set, for later runs too, or says why it cannot be played.
    void chooseOrExplain(const QString& path);
    /// Empty unless a level is on the screen, and has moved since the last call. A test flight does not count.
    std::optional<PlaceInPlay> takePlace();
    /// Chooses a set, and opens on the card of one of its levels.
    void startSetAt(const QString& path, int index);
    const ScoreKeeper& scores() const { return m_scores; }
    void showScores();

    /// Throws FileError.
    void watchFile(const QString& path);
    void watchOrExplain(const QString& path);

    void testFly(Setup setup);
    void watchForEditor(const Replay& replay, int fromTick);
    void trySet(SetPlayer set, int firstLevel);

signals:
    /// From a title screen, and from a paused game.
    void menuRequested();
    void optionsRequested();
    /// A choice was made on a page, and acted on.
    void chosen();
    /// Null after a replay that was only watched.
    void returnedToEditor(const sortie::Replay* testFlight);

private:
    Programme& programme();
    void use(Programme programme);
    bool readOrExplain(const QString& consequence, const std::function<void()>& read);
    std::uint32_t nextSeed() const;
    Setup prepare(int marker);
    void watch(const Replay& replay, Exit exit);
    void handle(const StartWanted& wanted);
    void handle(const EditorWanted& wanted);
    void handle(const RunEnded& run) { m_scores.enter(run); }
    void handle(NameWanted) { m_scores.askName(); }
    void handle(TitleWanted) { showTitle(); }
    void handle(MenuWanted) { emit menuRequested(); }
    void handle(OptionsWanted) { emit optionsRequested(); }
    void handle(const Chosen& choice);
    void handle(DemoWanted);
    void handle(SetLevelShown shown);
    void handle(const SetLevelPassed& pass);
    void handle(SetRestarted);
    void showSet(SetRun run, Exit exit);
    void endSetRun();
    /// Unless the set is only being tried by its designer.
    void changeProgress(const std::function<void(const SetProgress&)>& change);

    GameHost& m_host;
    PreferenceStore& m_preferences;
    ScoreKeeper m_scores;
    const GameInfo* m_game;
    std::optional<Programme> m_programme; ///< The player's choice, read when first wanted.
    std::optional<Programme> m_trial;     ///< A set that its designer is trying, which leaves that choice alone.
    bool m_reading = false;
    int m_demosShown = 0;
    std::pair<int, int> m_lastPlace{-1, 0}; ///< The flow's cuts, and the tick.
    std::optional<std::uint32_t> m_fixedSeed;
};

} // namespace sortie
