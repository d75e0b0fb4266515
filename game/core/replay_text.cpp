#include "game/core/replay_text.h"

namespace sortie {
namespace {

std::string holdText(const Hold& hold) {
    std::string names;
    for (const ButtonName& button : buttonNames)
        if (hold.input.holds(button.button))
            names.append(names.empty() ? "" : " ").append(button.name);
    std::string text = '[' + std::to_string(hold.ticks) + ",\"" + names + '"';
    if (hold.input.pointing != Pointing::None)
        text += (hold.input.pointing == Pointing::At ? R"(,"at",)" : R"(,"by",)") +
                std::to_string(hold.input.pointer.x) + ',' + std::to_string(hold.input.pointer.y);
    return text + ']';
}

std::string member(const std::string& key, long long number) {
    return '"' + key + "\":" + std::to_string(number);
}

} // namespace

std::string replayText(const Replay& replay, std::string_view quotedLevel) {
    const Setup& setup = replay.setup;
    std::string text = '{' + member("format", replayFormat) + R"(,"game":")" + replay.game + R"(","inputs":[)";
    for (const Hold& hold : replay.inputs)
        text.append(text.back() == '[' ? "" : ",").append(holdText(hold));
    text += ']';
    if (setup.level)
        text.append(R"(,"level":)").append(quotedLevel).append(',' + member("marker", setup.marker));
    if (const std::optional<Outcome>& result = replay.result)
        text += std::string(R"(,"result":{"cleared":)") + (result->cleared ? "true," : "false,") +
                member("deaths", result->deaths) + ',' + member("score", result->score) + ',' +
                member("ticks", result->ticks) + '}';
    text += ',' + member("seed", setup.seed);
    if (setup.ships != Setup().ships)
        text += ',' + member("ships", setup.ships);
    if (const std::optional<Cell>& start = setup.startCell)
        text += R"(,"start":{)" + member("column", start->column + 1) + ',' + member("row", start->row + 1) + '}';
    return text += "}\n";
}

} // namespace sortie
