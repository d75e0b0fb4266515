#include "app/page/module/booth.h"

#include "app/page/module/browser.h"
#include "app/page/module/keepsakes.h"
#include "app/page/module/words.h"
#include "game/core/replay_text.h"
#include "game/flow/line_breaks.h"
#include "game/flow/score_pages.h"
#include "game/scramble/level/level.h"
#include "game/scramble/scenery/screen.h"

namespace sortie::web {
namespace {

/// Of equal scores, the latest stands last.
auto lastLike(std::vector<ScoreBoard::Line>& lines, const ScoreBoard::Line& line) {
    return std::find_if(lines.rbegin(), lines.rend(), [&](const ScoreBoard::Line& each) {
        return each.score == line.score && each.name == line.name;
    });
}

} // namespace

Booth::Booth(Parcel parcel, Flow& flow) : m_parcel(std::move(parcel)), m_flow(flow) {}

void Booth::open() {
    showTitle();
    if (m_parcel.replay)
        m_flow.watch(scramble::info(), *m_parcel.replay, Exit::ToTitle);
}

void Booth::showTitle() {
    follow(progress().shown());
    m_flow.showTitle(scramble::info(), setupFrom(1));
}

void Booth::start() {
    if (isSet() || !current().level->settings.description.empty())
        m_flow.showSet(scramble::info(), progress(), Exit::ToTitle);
    else
        m_flow.play(scramble::info(), setupFrom(1), Exit::ToTitle);
}

SetRun Booth::progress() const {
    SetRun run{.name = m_parcel.setName, .author = m_parcel.setAuthor, .ships = m_ships};
    for (const Parcel::Entry& entry : m_parcel.levels) {
        const LevelSettings& settings = entry.level->settings;
        run.levels.push_back({entry.level, verbatim(entry.title), settings.author, settings.description,
                              isSet() ? keptRecord(entry.progressKey) : LevelRecord()});
    }
    if (const auto scores = board().lines; !isSet() && !scores.empty())
        run.levels.front().record.bestScore = scores.front().score;
    run.current = run.firstToPass();
    return run;
}

Setup Booth::setupFrom(int marker) const {
    return {.seed = static_cast<std::uint32_t>(browser::randomFraction() * 1e9),
            .level = current().level,
            .marker = marker,
            .ships = m_ships};
}

void Booth::play(const StartWanted& wanted) {
    if (wanted.inSet && isSet())
        m_flow.playInSet(setupFrom(wanted.last.marker));
    else if (wanted.inSet || wanted.last.level)
        m_flow.play(scramble::info(), setupFrom(wanted.last.marker), Exit::ToTitle);
    else
        start();
}

void Booth::follow(int index) {
    m_index = index;
    m_flow.setScoreBoard(board());
}

ScoreBoard Booth::board() const {
    const std::string& name = isSet() ? m_parcel.setName : current().title;
    const std::string& author = isSet() ? m_parcel.setAuthor : current().level->settings.author;
    return {verbatim(current().title), keptScores(current().scoreKey),
            author.empty() ? verbatim(name)
                           : phrase("Host", "%1, by %2").arg(shortened(name, 26)).arg(shortened(author, 16))};
}

void Booth::handle(const FlowNotice& notice) {
    if (const auto* wanted = std::get_if<StartWanted>(&notice)) {
        play(*wanted);
    } else if (const auto* run = std::get_if<RunEnded>(&notice)) {
        enter(*run);
    } else if (const auto* shown = std::get_if<SetLevelShown>(&notice)) {
        follow(shown->index);
    } else if (const auto* pass = std::get_if<SetLevelPassed>(&notice)) {
        const std::string& key = m_parcel.levels[pass->index].progressKey;
        LevelRecord record = keptRecord(key);
        record.pass(pass->score, pass->medal);
        keepRecord(key, record);
    } else if (std::holds_alternative<SetRestarted>(notice)) {
        for (const Parcel::Entry& entry : m_parcel.levels) {
            const LevelRecord record = keptRecord(entry.progressKey);
            keepRecord(entry.progressKey, {false, record.bestScore, record.medal});
        }
    } else if (std::holds_alternative<NameWanted>(notice)) {
        askName();
    } else if (std::holds_alternative<TitleWanted>(notice)) {
        showTitle();
    } else if (std::holds_alternative<DemoWanted>(notice) && m_parcel.replay) {
        m_flow.showDemo(scramble::info(), *m_parcel.replay);
    }
}

int Booth::indexOf(const Setup& setup) const {
    return static_cast<int>(std::ranges::find(m_parcel.levels, setup.level, &Parcel::Entry::level) -
                            m_parcel.levels.begin());
}

void Booth::enter(const RunEnded& run) {
    const std::string& key = m_parcel.levels[indexOf(run.replay.setup)].scoreKey;
    std::vector<ScoreBoard::Line> lines = keptScores(key);
    const auto place =
        std::ranges::find_if(lines, [&](const ScoreBoard::Line& line) { return line.score < run.score; });
    if (run.score <= 0 || place - lines.begin() >= scoresKept)
        return;
    // Entered before the name is asked, so that nothing is lost if the question is never answered.
    const std::string lastName = keptPlayerName();
    m_unnamed = {lastName.empty() ? wordsOf(phrase("Page", "Player")) : lastName, run.score, run.assisted};
    lines.insert(place, m_unnamed);
    lines.resize(std::min<std::size_t>(lines.size(), scoresKept));
    keepScores(key, lines);
    follow(m_index);
    if (!run.goesOn || lastName.empty())
        m_flow.askNameSoon();
}

void Booth::askName() {
    std::vector<ScoreBoard::Line> lines = board().lines;
    if (const auto line = lastLike(lines, m_unnamed); line != lines.rend())
        NameQuestion{static_cast<int>(lines.rend() - line),
                     line->score,
                     line->name,
                     [this](Page page) { m_flow.showPage(std::move(page)); },
                     [this](const std::string& name) { takeName(name); },
                     [](const std::string& name) { browser::askForText(wordsOf(phrase("Page", "Your name:")), name); }}
            .ask();
}

void Booth::takeTypedName(const std::string& name) {
    if (m_flow.page() != nullptr && m_flow.page()->page().type)
        takeName(NameQuestion{.offered = m_unnamed.name}.tidied(name));
}

void Booth::takeName(const std::string& name) {
    m_flow.closePage();
    keepPlayerName(name);
    std::vector<ScoreBoard::Line> lines = board().lines;
    if (const auto line = lastLike(lines, m_unnamed); line != lines.rend())
        line->name = name;
    keepScores(current().scoreKey, lines);
    follow(m_index);
}

void Booth::saveReplay() const {
    const GameSession& session = *m_flow.session();
    const int index = indexOf(session.setup());
    browser::quoteLevel(index);
    const Replay replay = session.recording();
    const std::string text = replayText(replay, browser::takeInbox());
    // The browser makes any name fit for a file.
    browser::download(std::string(firstCharacters(m_parcel.levels[index].title, 40)) + '-' +
                          std::to_string(replay.result.value_or(Outcome()).score) + ".json",
                      text);
}

} // namespace sortie::web
