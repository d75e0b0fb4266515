#include "app/window/score_keeper.h"

#include "app/dialogs/scores_dialog.h"
#include "app/dialogs/show_errors.h"
#include "game/desktop/text/translation.h"
#include "game/flow/score_pages.h"

namespace sortie {
namespace {

ScoreBoard boardOf(const Phrase& subject, const std::vector<ScoreEntry>& entries) {
    ScoreBoard board{subject};
    for (const ScoreEntry& entry : entries)
        board.lines.push_back({entry.name.toStdString(), entry.score, entry.assisted});
    return board;
}

} // namespace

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
    m_host.setScoreBoard(boardOf(m_subject, m_table->entries()));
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
    const std::vector<ScoreEntry> entries = m_table->entries();
    const auto entry = std::ranges::find(entries, m_unnamedId, &ScoreEntry::id);
    if (entry == entries.end())
        return;
    const int place = static_cast<int>(entry - entries.begin()) + 1;
    const auto askInDialog = [this, place, score = entry->score](const std::string& name) {
        if (const auto typed = ScoresDialog::askName(place, score, QString::fromStdString(name), m_host.window()))
            takeName(*typed);
    };
    NameQuestion{place,
                 entry->score,
                 entry->name.toStdString(),
                 [this](Page page) { m_host.act(&Flow::showPage, std::move(page)); },
                 [this](const std::string& name) { takeName(QString::fromStdString(name)); },
                 askInDialog}
        .ask();
}

void ScoreKeeper::takeName(const QString& name) {
    m_host.act(&Flow::closePage);
    m_preferences.change([&](Preferences& p) { p.playerName = name; });
    showingErrors(m_host.window(), tr("The name was not saved."), [&] { m_table->rename(m_unnamedId, name); });
    showBoard();
}

Page ScoreKeeper::page(const std::function<void(const QString&)>& watch) const {
    const std::vector<ScoreEntry> entries = m_table ? m_table->entries() : std::vector<ScoreEntry>();
    return scoresPage(boardOf(m_subject, entries),
                      [=, this](int index) { watch(m_table->replayPath(entries[index].id)); });
}

std::optional<QString> ScoreKeeper::browse() const {
    const std::vector<ScoreEntry> entries = m_table->entries();
    ScoresDialog dialog(toText(m_subject), entries, m_host.window());
    if (dialog.exec() != QDialog::Accepted || entries.empty())
        return std::nullopt;
    return m_table->replayPath(entries[dialog.chosenRow()].id);
}

} // namespace sortie
