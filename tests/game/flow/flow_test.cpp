#include "game/flow/screen.h"
#include "tests/support/probe_game.h"
#include "tests/support/test_support.h"

#include <span>

using namespace sortie;

class FlowTest : public QObject {
    Q_OBJECT

    static constexpr Input losing{Bomb | Left};
    static constexpr Input winning{Bomb | Right};

    const GameInfo m_game = test::probeInfo(false);
    const Setup m_wide{.seed = 9, .level = std::make_shared<const Level>(test::levelEndingWith({U"."}))};
    std::unique_ptr<Flow> m_flow;

    Scene scene() const { return m_flow->state().scene; }
    Outcome outcome() const { return m_flow->session()->game().status().outcome; }
    void press(std::initializer_list<Command> commands) {
        for (const Command command : commands)
            m_flow->press({command});
    }
    /// Those of one kind, of all the notices since the last call.
    template <typename Notice>
    std::vector<Notice> told() {
        std::vector<Notice> found;
        for (const FlowNotice& notice : m_flow->takeNotices())
            if (const auto* wanted = std::get_if<Notice>(&notice))
                found.push_back(*wanted);
        return found;
    }
    template <typename Kind>
    std::vector<Kind> drawn() const {
        Picture picture;
        m_flow->draw(picture);
        std::vector<Kind> found;
        for (const Shape& shape : picture.shapes)
            if (const auto* wanted = std::get_if<Kind>(&shape))
                found.push_back(*wanted);
        return found;
    }
    std::optional<Label> label(std::string_view source) const {
        for (const Label& each : drawn<Label>())
            if (each.text.source == source)
                return each;
        return std::nullopt;
    }
    static Replay firing(int ticks, const Setup& setup = {}) {
        Replay replay{.setup = setup};
        for (int tick = 0; tick < ticks; ++tick)
            replay.append({tick % 2 == 0 ? Buttons{Fire} : Buttons{}});
        return replay;
    }

private slots:
    void init() {
        m_flow = std::make_unique<Flow>();
        m_flow->play(m_game, {.seed = 7}, Exit::ToTitle);
    }

    void theTitleStartsByEnterFireItsOwnKeyOrAClick() {
        m_flow->showTitle(m_game, {});
        m_flow->press({.letter = 'Q'});
        press({Command::Bomb});
        m_flow->point({}, false);
        QVERIFY(told<StartWanted>().empty());
        press({Command::Start, Command::Fire});
        m_flow->press({Command::Down, 'S'});
        m_flow->point({}, true);
        QCOMPARE(told<StartWanted>().size(), 4);
        press({Command::Back});
        QCOMPARE(told<MenuWanted>().size(), 1);
    }

    void anIdleTitleShowsASilentDemoUntilItEndsOrAKeyIsPressed() {
        const GameSession* played = m_flow->session();
        m_flow->showTitle(m_game, {});
        m_flow->advance(12 * ticksPerSecond - 1);
        QVERIFY(told<DemoWanted>().empty());
        m_flow->advance(1);
        QCOMPARE(told<DemoWanted>().size(), 1);

        m_flow->showDemo(m_game, firing(10));
        QCOMPARE(m_flow->advance(10), 0);
        QVERIFY(label("Autopilot. Press any key."));
        m_flow->advance(1);
        QCOMPARE(scene(), Scene::Title);
        m_flow->showDemo(m_game, firing(10));
        press({Command::Fire});
        QCOMPARE(scene(), Scene::Title);
        QVERIFY(told<StartWanted>().empty());
        QCOMPARE(m_flow->session(), played);
    }

    void pauseStopsTheGameAndHasAMenu() {
        QCOMPARE(m_flow->step({Fire}), 1);
        press({Command::Pause});
        QCOMPARE(m_flow->step({Fire}), 0);
        QCOMPARE(outcome().ticks, 1);
        QCOMPARE(m_flow->state().speedPercent, 0);
        press({Command::Up, Command::Start});
        QCOMPARE(told<TitleWanted>().size(), 1);
        m_flow->point(label("Start again").value().at, true);
        QCOMPARE(told<StartWanted>().at(0).last.seed, 7);
        press({Command::Back});
        QVERIFY(m_flow->state().isLive());
    }

    void theButtonThatResumesDoesNotFire() {
        press({Command::Pause});
        m_flow->controllerChanged(Command::Fire, true);
        m_flow->advance(2);
        QCOMPARE(outcome(), (Outcome{2, 0}));
    }

    void theLastShotsDoNotPickFromTheEndMenu() {
        m_flow->step(losing);
        QVERIFY(label("GAME OVER"));
        for (int shot = 0; shot < 5; ++shot) {
            m_flow->advance(47);
            press({Command::Fire});
        }
        QVERIFY(told<StartWanted>().empty());
        m_flow->advance(48);
        QCOMPARE(m_flow->state().speedPercent, 0);
        press({Command::Fire});
        QCOMPARE(told<StartWanted>().size(), 1);
    }

    void theEndMenuWaitsForTheName() {
        m_flow->step(losing);
        m_flow->askNameSoon();
        m_flow->advance(83);
        press({Command::Start, Command::Back, Command::Start});
        QCOMPARE(m_flow->takeNotices().size(), 1); // the run
        m_flow->advance(1);
        QCOMPARE(told<NameWanted>().size(), 1);
        press({Command::Down, Command::Start});
        QCOMPARE(scene(), Scene::Replay);
    }

    void aRunIsToldOnceHoweverItEnds() {
        m_flow->step({Fire});
        m_flow->suspend();
        QVERIFY(m_flow->state().paused && told<RunEnded>().empty());
        m_flow->play(m_game, {}, Exit::ToTitle);
        m_flow->setOptions({.speedPercent = 50});
        m_flow->step(losing);
        m_flow->stop();
        const std::vector<RunEnded> runs = told<RunEnded>();
        QCOMPARE(runs.size(), 2);
        QVERIFY(runs[0].score == 1 && !runs[0].assisted && runs[0].replay.setup.seed == 7);
        QVERIFY(runs[1].score == 0 && runs[1].assisted);
    }

    void aTestFlightGoesBackToTheEditorAndScoresNothing() {
        m_flow->play(m_game, {}, Exit::ToEditor);
        m_flow->takeNotices();
        m_flow->advance(9);
        QCOMPARE(m_flow->session()->tick(), 0);
        press({Command::Start});
        m_flow->advance(5);
        QVERIFY(label("%1 returns to the editor."));
        press({Command::Back});
        QCOMPARE(told<EditorWanted>().at(0).flight.value().ticks(), 5);
        m_flow->suspend();
        QCOMPARE(scene(), Scene::None);
        QVERIFY(told<RunEnded>().empty());
        m_flow->watch(m_game, firing(5), Exit::ToEditor);
        press({Command::Back});
        QVERIFY(!told<EditorWanted>().at(0).flight);
    }

    void aReplaySeeksBothWaysAndIsTakenOver() {
        m_flow->watch(m_game, firing(50'000), Exit::ToTitle);
        m_flow->takeNotices();
        press({Command::Pause});
        for (const int tick : {49'000, 100, 7300}) {
            m_flow->seek(tick);
            while (m_flow->state().speedPercent != 0)
                QCOMPARE(m_flow->advance(1), 0);
            QCOMPARE(outcome(), (Outcome{tick, tick / 2}));
        }
        m_flow->press({.isModifier = true});
        QCOMPARE(scene(), Scene::Replay);
        m_flow->press({});
        m_flow->step(losing);
        QCOMPARE(m_flow->session()->recording().result, (Outcome{7301, 3650}));
        QVERIFY(told<RunEnded>().empty());
    }

    void aReplayPausesAtItsEndTellsOfAnotherResultAndStartsOver() {
        Replay replay = firing(6);
        for (const bool differs : {false, true}) {
            replay.result = Outcome{6, 3 + int{differs}};
            m_flow->watch(m_game, replay, Exit::ToTitle);
            m_flow->advance(20);
            QCOMPARE(m_flow->playback(), (Playback{6, 6, true}));
            QCOMPARE(label("This replay no longer gives its recorded result.").has_value(), differs);
        }
        m_flow->setPaused(false);
        m_flow->advance(1);
        QCOMPARE(m_flow->playback(), (Playback{0, 6, false}));
    }

    void everySceneShowsTheVariantForItsLevel() {
        const auto width = [&] { return m_flow->state().game->width; };
        m_flow->showTitle(m_game, m_wide);
        QCOMPARE(label("Press %1 or %2 to start").value().at.x, 512);
        m_flow->showDemo(m_game, firing(5));
        QCOMPARE(width(), 400);
        press({Command::Bomb});
        QCOMPARE(width(), 1024);
        m_flow->showTitle(m_game, {});
        m_flow->showDemo(m_game, firing(5, m_wide));
        QCOMPARE(label("Autopilot. Press any key.").value().at.x, 512);
        m_flow->watch(m_game, firing(5, m_wide), Exit::ToTitle);
        QCOMPARE(width(), 1024);
        m_flow->play(m_game, m_wide, Exit::ToTitle);
        press({Command::Pause});
        QCOMPARE(label("PAUSED").value().at.x, 512);
    }

    void aWinLeavesTheUpperTwoThirdsToTheGame() {
        m_flow->play(m_game, m_wide, Exit::ToTitle);
        m_flow->step(winning);
        QVERIFY(!label("GAME OVER"));
        const std::vector<Fill> fills = drawn<Fill>();
        QCOMPARE(fills.size(), 4); // the probe's own, and the entries
        for (const Fill& fill : std::span(fills).subspan(1))
            QVERIFY(fill.box.y >= 580 * 2 / 3.0 && fill.box.bottom() <= 580);
        m_flow->advance(48);
        m_flow->point(label("Play again").value().at, true);
        QCOMPARE(told<StartWanted>().at(0).last.seed, 9);
    }

    void marginsShowOnlyWhereThereIsRoom() {
        const auto hasMargins = [&](const Setup& setup, PointF view) {
            m_flow->play(m_game, setup, Exit::ToTitle);
            Screen screen(*m_flow);
            screen.layOut(view);
            Picture picture;
            screen.drawMargins(picture);
            return !picture.shapes.empty();
        };
        QVERIFY(hasMargins({}, {1920, 1080}));
        QVERIFY(!hasMargins(m_wide, {1920, 1080}));
        QVERIFY(hasMargins(m_wide, {3840, 1080}));
    }

    void buttonsLieOverAWideGameAndDoNotShrinkIt() {
        m_flow->play(m_game, m_wide, Exit::ToTitle);
        Screen screen(*m_flow);
        screen.layOut({1280, 720});
        const double whole = screen.scale();
        screen.setButtonsWanted(true);
        screen.layOut({1280, 720});
        QVERIFY(screen.scale() >= 0.85 * whole && screen.areaOf(Command::Pause).width > 0);
    }

    void onAPhoneNoThumbSteersOverTheGame() {
        m_flow->play(m_game, m_wide, Exit::ToTitle);
        Screen screen(*m_flow);
        screen.setButtonsWanted(true);
        for (const PointF phone : {PointF{667, 331}, {640, 360}, {844, 390}, {390, 760}}) {
            screen.layOut(phone);
            for (const Command command : {Command::Up, Command::Down, Command::Left, Command::Right})
                QVERIFY(!screen.gameArea().holds(screen.areaOf(command).centre()));
        }
    }

    void anUprightTitleNamesTheLevelAboveThePicture() {
        GameInfo game = m_game;
        game.usesLevel = true;
        Flow fresh;
        fresh.setScoreBoard({verbatim("Cave")});
        fresh.showTitle(game, {});
        Picture picture;
        fresh.drawAboveAndBelow(picture);
        const Label name = std::get<Label>(picture.shapes.at(0));
        QVERIFY(name.at.y < 0 && name.text.arguments == verbatim("Cave").arguments);
    }

    void leavingTheReplayOfARunGoesBackToItsEnd() {
        m_flow->play(m_game, m_wide, Exit::ToTitle);
        m_flow->step(winning);
        m_flow->advance(48);
        m_flow->takeNotices();
        m_flow->point(label("Watch the replay").value().at, true);
        QCOMPARE(m_flow->state().scene, Scene::Replay);
        m_flow->press({Command::Back});
        QVERIFY(label("Play again") && m_flow->session()->game().status().won);
        QVERIFY(m_flow->takeNotices().empty());
    }

    void aKeyCapIsAsWideAsItsLettersNeed() {
        m_flow->showTitle(m_game, {});
        const auto capWidth = [&](const char* name) {
            m_flow->setOptions({.keys = {{{{name}}}}});
            return drawn<Fill>().back().box.width;
        };
        QCOMPARE(capWidth("↑"), capWidth("W"));
        QVERIFY(capWidth("F1") > capWidth("W"));
    }
};

SORTIE_TEST(FlowTest)
#include "flow_test.moc"
