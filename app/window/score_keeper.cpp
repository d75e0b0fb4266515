#include "score_keeper.h"

#include "scores_dialog.h"
#include "show_errors.h"
#include "translation.h"

namespace sortie {

void ScoreKeeper::follow(const GameInfo& game, const Level* level, Phrase subject) {
    m_table.emplace(game.id, level);
    m_subject = std::move(subject);
    showBoard();
}

void ScoreKeeper::followNothing() {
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
    ScoreTable table = *m_table;
    showingErrors(m_host.window(), tr("The score was not saved."), [&] {
        // Entered before the name is asked, so that nothing is lost if the question is never answered.
        const std::optional<QString> id = table.add(lastName, score, assisted, run);
        if (!id)
            return;
        showBoard();
        const std::vector<ScoreEntry> entries = table.entries();
        const int place = static_cast<int>(std::ranges::find(entries, *id, &ScoreEntry::id) - entries.begin()) + 1;
        if (const std::optional<QString> name = ScoresDialog::askName(place, score, lastName, m_host.window())) {
            m_preferences.change([&](Preferences& p) { p.playerName = *name; });
            table.rename(*id, *name);
            showBoard();
        }
    });
}

std::optional<QString> ScoreKeeper::browse() const {
    const std::vector<ScoreEntry> entries = m_table->entries();
    ScoresDialog dialog(toText(m_subject), entries, m_host.window());
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return m_table->replayPath(entries[dialog.chosenRow()].id);
}

} // namespace sortie
