#include "game/flow/score_pages.h"

#include "game/flow/line_breaks.h"

namespace sortie {
namespace {

void showNamePage(const NameQuestion& question, const std::string& name, bool untouched) {
    Page page{phrase("Menus", "NO. %1 WITH %2").arg(question.place).arg(question.score), {}, Page::Layout::Letters};
    page.text = name;
    page.type = [=](const std::string& typed) {
        const std::string text = untouched && !typed.empty() ? typed : name + typed;
        const int kept = typed.empty() ? characterCount(text) - 1 : longestName;
        showNamePage(question, std::string(firstCharacters(text, kept)), false);
    };
    const Phrase hint = phrase("Menus", "Type your name, or pick its letters.");
    for (const char letter : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-! "))
        page.items.push_back(
            {verbatim({letter == ' ' ? '_' : letter}), [type = page.type, letter] { type({letter}); }, {}, hint});
    page.items.push_back({phrase("Menus", "Delete a letter"), [type = page.type] { type({}); }, {}, hint});
    page.items.push_back({phrase("Menus", "Use an input method…"), [=] { question.askOutside(name); }});
    page.firstSelected = static_cast<int>(page.items.size());
    page.items.push_back({phrase("Menus", "Done"), [=] { question.take(question.tidied(name)); }, {}, hint});
    question.show(std::move(page));
}

} // namespace

Page scoresPage(const ScoreBoard& board, const std::function<void(int)>& choose) {
    Page page{phrase("Host", "HIGH SCORES")};
    const Phrase hint = shortened(board.subject, 50);
    for (int index = 0; index < std::ssize(board.lines); ++index) {
        const ScoreBoard::Line& line = board.lines[index];
        page.items.push_back({Phrase{nullptr, "%1.  %2"}.arg(index + 1).arg(line.name), [=] { choose(index); },
                              verbatim(std::to_string(line.score) + (line.assisted ? "*" : "")), hint});
    }
    if (page.items.empty())
        page.items.push_back({phrase("Host", "None yet"), {}, {}, hint});
    return page;
}

void NameQuestion::ask() const {
    showNamePage(*this, offered, true);
}

std::string NameQuestion::tidied(std::string_view name) const {
    name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
    name = firstCharacters(name, longestName);
    return name.empty() ? offered : std::string(name.substr(0, name.find_last_not_of(' ') + 1));
}

} // namespace sortie
