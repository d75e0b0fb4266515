#include "game/flow/flow.h"
#include "game/flow/line_breaks.h"
#include "game/flow/set_card.h"
#include "tests/support/probe_game.h"
#include "tests/support/test_support.h"

using namespace sortie;

namespace {

/// Up clears it for another lap, and Down clears it with a silver medal and a tally to come.
struct Clearable : test::Probe {
    using Probe::Probe;
    Sounds step(Input input) {
        state.outcome.cleared |= input.holds(Up) || input.holds(Down);
        state.medal = input.holds(Down) ? 2 : state.medal;
        return Probe::step(input);
    }
};

} // namespace

class SetFlowTest : public QObject {
    Q_OBJECT

    GameInfo m_game = test::probeInfo(false);
    SetRun m_set;
    std::unique_ptr<Flow> m_flow;
    std::vector<SetLevelPassed> m_passes;
    int m_shown = -1;
    int m_runs = 0;
    int m_restarts = 0;
    bool m_left = false;

    Scene scene() const { return m_flow->state().scene; }
    void answer() {
        for (std::vector<FlowNotice> notices; !(notices = m_flow->takeNotices()).empty();) {
            for (const FlowNotice& notice : notices) {
                if (const auto* start = std::get_if<StartWanted>(&notice); start && start->inSet)
                    m_flow->playInSet({});
                if (const auto* shown = std::get_if<SetLevelShown>(&notice))
                    m_shown = shown->index;
                if (const auto* pass = std::get_if<SetLevelPassed>(&notice))
                    m_passes.push_back(*pass);
                m_runs += int{std::holds_alternative<RunEnded>(notice)};
                m_restarts += int{std::holds_alternative<SetRestarted>(notice)};
                m_left |= std::holds_alternative<TitleWanted>(notice) || std::holds_alternative<EditorWanted>(notice);
            }
        }
    }
    void show(Exit exit = Exit::ToTitle) {
        m_flow->showSet(m_game, m_set, exit);
        answer();
    }
    void press(std::initializer_list<Command> commands) {
        for (const Command command : commands) {
            m_flow->press({command});
            answer();
        }
    }
    void fly(Buttons first, int ticks = 300) {
        for (int tick = 0; tick < ticks; ++tick)
            m_flow->step({tick == 0 ? first : Buttons{}});
        answer();
    }
    std::optional<Label> label(const std::string& text) const {
        Picture picture;
        m_flow->draw(picture);
        for (const Shape& shape : picture.shapes)
            if (const auto* each = std::get_if<Label>(&shape))
                if (each->text.source == text || each->text.arguments == verbatim(text).arguments)
                    return *each;
        return std::nullopt;
    }

private slots:
    void init() {
        m_game.start = GameOf<Clearable>::start;
        m_game.onLevel = nullptr;
        m_set = {.name = "Night Shift"};
        for (const char* name : {"One", "Two", "Three"})
            m_set.levels.push_back({std::make_shared<const Level>(9), verbatim(name), "Ann", "Mind the roof."});
        m_flow = std::make_unique<Flow>();
        m_passes.clear();
        m_runs = m_restarts = 0;
        m_left = false;
    }

    void goesFromCardToCardUnderEitherRulesAndEnds() {
        show();
        QVERIFY(label("Night Shift") && label("One") && label("Ann") && label("Mind the roof."));
        press({Command::Start});
        fly(Up | Fire);
        QVERIFY(label("LEVEL PASSED"));
        press({Command::Start, Command::Start});
        QVERIFY(m_flow->session()->setup().level == m_set.levels[1].level);
        fly(Down);
        QCOMPARE(scene(), Scene::Play);
        fly(Bomb | Right);
        press({Command::Start, Command::Start});
        fly(Up);
        press({Command::Start});
        QVERIFY(label("SET CLEARED!"));
        QCOMPARE(m_runs, 3);
        QCOMPARE(m_passes.size(), 3);
        QVERIFY(m_passes[0].score == 1 && m_passes[1].index == 1 && m_passes[1].medal == 2);
        press({Command::Start});
        QVERIFY(m_left && m_restarts == 0);
    }

    void aLossOrATakenOverReplayPassesNothing() {
        show();
        press({Command::Start});
        fly(0, 5);
        fly(Bomb | Left);
        press({Command::Down, Command::Start, Command::Fire});
        QCOMPARE(scene(), Scene::Play);
        fly(Up);
        fly(Bomb | Right);
        press({Command::Back, Command::Right});
        QVERIFY(scene() == Scene::Card && m_shown == 0 && m_passes.empty());
    }

    void leavingAfterTheClearKeepsThePass() {
        show();
        press({Command::Start});
        fly(Down, 2);
        press({Command::Pause, Command::Up, Command::Start});
        QVERIFY(scene() == Scene::Card && m_shown == 1 && m_passes.size() == 1);
    }

    void levelsThatWereReachedCanBeChosenAndTheSetStartedAgain() {
        m_set.levels[0].record.pass(500, 0);
        m_set.current = m_set.firstToPass();
        show();
        QVERIFY(label("Continue"));
        press({Command::Right});
        QCOMPARE(m_shown, 1);
        press({Command::Left, Command::Left});
        QCOMPARE(m_shown, 0);
        m_flow->point(label("2")->at, true);
        QVERIFY(label("Two"));
        press({Command::Down, Command::Start});
        QVERIFY(m_restarts == 1 && label("One") && label("500") && !label("Start the set again"));
    }

    void aDesignersTrialScoresNothingAndEnds() {
        m_set.allOpen = true;
        show(Exit::ToEditor);
        press({Command::Right, Command::Right, Command::Start});
        fly(Up);
        press({Command::Start});
        QVERIFY(m_runs == 0 && label("SET CLEARED!"));
    }

    void textIsBrokenAtSpacesOrBetweenJapaneseCharacters() {
        using Lines = std::vector<std::string>;
        QCOMPARE(brokenIntoLines("one two three\nfour", 9, 4), Lines({"one two", "three", "four"}));
        QCOMPARE(brokenIntoLines("あいう。えお", 6, 4), Lines({"あい", "う。え", "お"}));
        QCOMPARE(brokenIntoLines("ééééééé", 3, 2), Lines({"ééé", "ééé…"}));
    }
};

SORTIE_TEST(SetFlowTest)
#include "set_flow_test.moc"
