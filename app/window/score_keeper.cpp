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
    const std::vector<ScoreEntry> entries = m_table->entries();
    const auto entry = std::ranges::find(entries, m_unnamedId, &ScoreEntry::id);
    if (entry != entries.end())
        showNamePage(entry->name, true, *entry, static_cast<int>(entry - entries.begin()) + 1);
}

/// While the name is `untouched`, typing replaces it.
void ScoreKeeper::showNamePage(const QString& name, bool untouched, const ScoreEntry& entry, int place) {
    Page page{phrase("Menus", "NO. %1 WITH %2").arg(place).arg(entry.score), {}, Page::Layout::Letters};
    page.text = name.toStdString();
    page.type = [=, this](const std::string& typed) {
        std::u32string text = untouched && !typed.empty() ? U"" : name.toStdU32String();
        text += QString::fromStdString(typed).toStdU32String();
        text.resize(std::min(text.size() - (typed.empty() && !text.empty() ? 1 : 0), std::size_t{longestName}));
        showNamePage(QString::fromStdU32String(text), false, entry, place);
    };
    const Phrase hint = phrase("Menus", "Type your name, or pick its letters.");
    for (const char letter : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-! "))
        page.items.push_back(
            {verbatim({letter == ' ' ? '_' : letter}), [type = page.type, letter] { type({letter}); }, {}, hint});
    page.items.push_back({phrase("Menus", "Delete a letter"), [type = page.type] { type({}); }, {}, hint});
    page.items.push_back({phrase("Menus", "Use an input method…"), [=, this] {
                              if (const auto typed = ScoresDialog::askName(place, entry.score, name, m_host.window()))
                                  takeName(*typed);
                          }});
    page.firstSelected = static_cast<int>(page.items.size());
    page.items.push_back({phrase("Menus", "Done"),
                          [=, this] { takeName(name.trimmed().isEmpty() ? entry.name : name.trimmed()); },
                          {},
                          hint});
    m_host.act(&Flow::showPage, std::move(page));
}

void ScoreKeeper::takeName(const QString& name) {
    m_host.act(&Flow::closePage);
    m_preferences.change([&](Preferences& p) { p.playerName = name; });
    showingErrors(m_host.window(), tr("The name was not saved."), [&] { m_table->rename(m_unnamedId, name); });
    showBoard();
}

Page ScoreKeeper::page(const std::function<void(const QString&)>& watch) const {
    Page page{phrase("Host", "HIGH SCORES")};
    for (const ScoreEntry& entry : m_table ? m_table->entries() : std::vector<ScoreEntry>())
        page.items.push_back({Phrase{nullptr, "%1.  %2"}.arg(std::ssize(page.items) + 1).arg(entry.name.toStdString()),
                              [watch, path = m_table->replayPath(entry.id)] { watch(path); },
                              verbatim(std::to_string(entry.score) + (entry.assisted ? "*" : "")), m_subject});
    if (page.items.empty())
        page.items.push_back({phrase("Host", "None yet"), {}, {}, m_subject});
    return page;
}

std::optional<QString> ScoreKeeper::browse() const {
    const std::vector<ScoreEntry> entries = m_table->entries();
    ScoresDialog dialog(toText(m_subject), entries, m_host.window());
    if (dialog.exec() != QDialog::Accepted || entries.empty())
        return std::nullopt;
    return m_table->replayPath(entries[dialog.chosenRow()].id);
}

} // namespace sortie
