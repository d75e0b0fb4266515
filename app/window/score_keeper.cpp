#include "app/window/score_keeper.h"

#include "app/dialogs/scores_dialog.h"
#include "app/dialogs/show_errors.h"
#include "game/desktop/text/translation.h"

namespace sortie {

ScoreKeeper::ScoreKeeper(GameHost& host, PreferenceStore& preferences) : m_host(host), m_preferences(preferences) {
    // The pause lets the player see the end, and stop pressing keys that would be typed as a name.
    m_nameTimer.setInterval(1400);
    m_nameTimer.setSingleShot(true);
    QObject::connect(&m_nameTimer, &QTimer::timeout, [this] { askName(); });
    QObject::connect(&host, &GameHost::sceneChanged, &m_nameTimer, &QTimer::stop);
}

void ScoreKeeper::follow(const GameInfo& game, const Level* level, Phrase subject) {
    enterAbandonedRun();
    m_table.emplace(game.id, level);
    m_subject = std::move(subject);
    showBoard();
}

void ScoreKeeper::followNothing() {
    enterAbandonedRun();
    m_table.reset();
    m_host.setScoreBoard({});
}

void ScoreKeeper::showBoard() {
    ScoreBoard board{m_subject};
    for (const ScoreEntry& entry : m_table->entries())
        board.lines.push_back({entry.name.toStdString(), entry.score, entry.assisted});
    m_host.setScoreBoard(std::move(board));
}

void ScoreKeeper::enterRun() {
    if (!m_table || !m_host.playedFromStart())
        return;
    const Replay run = m_host.session()->recording();
    const int score = m_host.session()->game().status().outcome.score;
    const bool assisted = m_host.slowestSpeed() < 100 || run.setup.ships > Setup().ships || run.setup.marker != 1;
    const QString lastName = m_preferences.get().playerName.isEmpty() ? tr("Player") : m_preferences.get().playerName;
    // Entered before the name is asked, so that nothing is lost if the question is never answered.
    std::optional<QString> id;
    showingErrors(m_host.window(), tr("The score was not saved."),
                  [&] { id = m_table->add(lastName, score, assisted, run); });
    if (!id)
        return;
    showBoard();
    m_unnamedId = *id;
    m_nameTimer.start();
    m_host.holdMenu(m_nameTimer.interval() + 100);
}

/// Scramble's laps never end, so a run counts however it stops. Nobody is asked for a name on the way out.
void ScoreKeeper::enterAbandonedRun() {
    if (m_host.scene() == GameHost::Scene::Play)
        enterRun();
    m_nameTimer.stop();
}

void ScoreKeeper::askName() {
    ScoreTable table = *m_table;
    const std::vector<ScoreEntry> entries = table.entries();
    const auto entry = std::ranges::find(entries, m_unnamedId, &ScoreEntry::id);
    if (entry == entries.end())
        return;
    const int place = static_cast<int>(entry - entries.begin()) + 1;
    if (const std::optional<QString> name = ScoresDialog::askName(place, entry->score, entry->name, m_host.window())) {
        m_preferences.change([&](Preferences& p) { p.playerName = *name; });
        showingErrors(m_host.window(), tr("The name was not saved."), [&] { table.rename(entry->id, *name); });
        showBoard();
    }
}

std::optional<QString> ScoreKeeper::browse() const {
    const std::vector<ScoreEntry> entries = m_table->entries();
    ScoresDialog dialog(toText(m_subject), entries, m_host.window());
    if (dialog.exec() != QDialog::Accepted || entries.empty())
        return std::nullopt;
    return m_table->replayPath(entries[dialog.chosenRow()].id);
}

} // namespace sortie
