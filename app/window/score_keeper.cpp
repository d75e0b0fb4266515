#include "app/window/score_keeper.h"

#include "app/dialogs/scores_dialog.h"
#include "app/dialogs/show_errors.h"
#include "game/desktop/text/translation.h"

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

void ScoreKeeper::enter(const RunEnded& run) {
    ScoreTable table(run.replay.game, run.replay.setup.level.get());
    const QString lastName = m_preferences.get().playerName.isEmpty() ? tr("Player") : m_preferences.get().playerName;
    // Entered before the name is asked, so that nothing is lost if the question is never answered.
    std::optional<QString> id;
    showingErrors(m_host.window(), tr("The score was not saved."),
                  [&] { id = table.add(lastName, run.score, run.assisted, run.replay); });
    if (!id || !m_table)
        return;
    showBoard();
    // Between the levels of a set, once is enough.
    if (run.goesOn && !m_preferences.get().playerName.isEmpty())
        return;
    m_unnamedId = *id;
    m_host.act(&Flow::askNameSoon);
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
