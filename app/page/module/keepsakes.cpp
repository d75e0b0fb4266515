#include "app/page/module/keepsakes.h"

#include "app/page/module/browser.h"

#include <charconv>
#include <climits>

namespace sortie::web {
namespace {

/// The number is the format's. A value is numbers, each with a space after it, and then any text.
std::string keyFor(const std::string& what) {
    return "sortie/1/" + what;
}

std::string loaded(const std::string& what) {
    browser::load(keyFor(what));
    return browser::takeInbox();
}

std::string valueOf(std::initializer_list<int> numbers, const std::string& text = {}) {
    std::string value;
    for (const int number : numbers)
        value += std::to_string(number) + ' ';
    return value + text;
}

/// Takes the next number off `rest`. False, with `number` as it was, unless there is one in the range.
template <typename Number>
bool take(std::string_view& rest, Number& number, int least = 0, int most = 1) {
    int found = 0;
    const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), found).ptr;
    const auto length = static_cast<std::size_t>(end - rest.data());
    if (length == 0 || !rest.substr(length).starts_with(' ') || found < least || found > most)
        return false;
    rest.remove_prefix(length + 1);
    number = static_cast<Number>(found);
    return true;
}

} // namespace

PlayOptions keptOptions(PlayOptions defaults) {
    const std::string value = loaded("options");
    std::string_view rest = value;
    PlayOptions kept;
    if (!(take(rest, kept.volume, 0, 100) && take(rest, kept.musicVolume, 0, 100) &&
          take(rest, kept.speedPercent, minSpeedPercent, 100) && take(rest, kept.ships, 1, maxShips) &&
          take(rest, kept.reducedEffects) && take(rest, kept.screenButtons)))
        return defaults;
    kept.language = rest;
    return kept;
}

void keepOptions(const PlayOptions& options) {
    browser::store(keyFor("options"), valueOf({options.volume, options.musicVolume, options.speedPercent, options.ships,
                                               options.reducedEffects, options.screenButtons},
                                              options.language));
}

std::string keptPlayerName() {
    return loaded("name");
}

void keepPlayerName(const std::string& name) {
    browser::store(keyFor("name"), name);
}

std::vector<ScoreBoard::Line> keptScores(const std::string& scoreKey) {
    const std::string value = loaded("scores/" + scoreKey);
    std::vector<ScoreBoard::Line> lines;
    for (std::size_t start = 0, end = 0; (end = value.find('\n', start)) != std::string::npos; start = end + 1) {
        std::string_view rest = std::string_view(value).substr(start, end - start);
        if (ScoreBoard::Line line;
            std::ssize(lines) < scoresKept && take(rest, line.score, 1, INT_MAX) && take(rest, line.assisted))
            lines.push_back({std::string(rest), line.score, line.assisted});
    }
    return lines;
}

void keepScores(const std::string& scoreKey, const std::vector<ScoreBoard::Line>& lines) {
    std::string value;
    for (const ScoreBoard::Line& line : lines)
        value += valueOf({line.score, line.assisted}, line.name + '\n');
    browser::store(keyFor("scores/" + scoreKey), value);
}

LevelRecord keptRecord(const std::string& progressKey) {
    const std::string value = loaded("progress/" + progressKey);
    std::string_view rest = value;
    LevelRecord record;
    const bool isWhole =
        take(rest, record.passed) && take(rest, record.bestScore, 0, INT_MAX) && take(rest, record.medal, 0, bestMedal);
    return isWhole ? record : LevelRecord();
}

void keepRecord(const std::string& progressKey, const LevelRecord& record) {
    browser::store(keyFor("progress/" + progressKey), valueOf({record.passed, record.bestScore, record.medal}));
}

} // namespace sortie::web
