#include "editor/storage/recent_files.h"
#include "game/catalog.h"
#include "game/desktop/text/translation.h"
#include "game/files/export/level_export.h"
#include "tests/app/window/window_driver.h"

#include <QRandomGenerator>

#include <set>

using namespace sortie;

/// What a player can do without leaving the picture.
class FrontMenusTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowDriver> m_app;

    void restart() {
        m_app.reset();
        m_app = std::make_unique<test::WindowDriver>(QString());
    }
    void press(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys)
            m_app->press(key);
    }
    void open(std::string_view entry) {
        m_app->press(Qt::Key_Escape);
        m_app->choose(entry);
    }
    const Setup& setup() { return m_app->host().session()->setup(); }
    std::vector<ScoreEntry> scores() { return ScoreTable("scramble", setup().level.get()).entries(); }
    const std::vector<Page::Item>& items() { return m_app->host().page()->page().items; }

private slots:
    void init() {
        test::WindowDriver::forgetSettingsAndScores();
        restart();
    }
    void cleanup() { m_app.reset(); }

    void enterStartsTheCampaignOnAFirstLaunch() {
        press({Qt::Key_Return});
        QCOMPARE(m_app->scene(), Scene::Card);
        press({Qt::Key_Return});
        QCOMPARE(m_app->scene(), Scene::Play);
        QCOMPARE(setup().level->settings.name, "First Light");
    }

    void longLevelsOfYourOwnAreNamedAsTheyAreRead() {
        Level level(30'000);
        for (const char* name : {"c", "b", "a"}) {
            level.settings.name = std::string("Level ") + name;
            const QString path = m_app->folder.filePath(name + QString(".txt"));
            exportLevel(path, level);
            addRecentLevelFile(path);
        }
        press({Qt::Key_Escape});
        m_app->select("Your levels");
        Page::Action(m_app->selectedItem().choose)();
        QCOMPARE(toText(items()[0].text), "Level a");
        QCOMPARE(toText(items()[2].text), "c.txt");
        press({Qt::Key_Down, Qt::Key_Down});
        QTRY_COMPARE(toText(m_app->selectedItem().text), "Level c");
        press({Qt::Key_Return});
        QCOMPARE(setup().level->settings.name, "Level c");
    }

    void theMapShowsMedalsAndOpensOneLevelMore() {
        SetPlayer::read(campaignPath()).progress().pass(0, 4321, bestMedal);
        open("Campaign map");
        QCOMPARE(items()[0].badge, "scramble/medal-gold");
        QCOMPARE(toText(items()[0].value), "4321");
        QCOMPARE(m_app->host().page()->selected(), 1);
        press({Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(m_app->scene(), Scene::Title);
        press({Qt::Key_Left, Qt::Key_Left, Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(m_app->scene(), Scene::Play);
        QCOMPARE(setup().level->settings.name, "First Light");
    }

    void backReturnsToTheEntryThatWasChosen() {
        open("Other games");
        press({Qt::Key_Escape});
        QCOMPARE(m_app->selectedItem().text.source, std::string_view("Other games"));
        press({Qt::Key_Escape});
        QVERIFY(m_app->host().page() == nullptr && m_app->host().isTicking());
    }

    void aClassicLevelIsPlayedAndRemembered() {
        open("Classic levels");
        m_app->choose("Dry Run");
        QCOMPARE(m_app->scene(), Scene::Play);
        QVERIFY(!setup().level->settings.wide);
        restart();
        QVERIFY(m_app->window.arcade().levelPath().endsWith("dry-run.txt"));
    }

    void optionsChangeFromAPausedGameWhichThenGoesOn() {
        press({Qt::Key_Return, Qt::Key_Return});
        m_app->host().advance(30);
        press({Qt::Key_P, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(m_app->preferences.get().host.volume, 70);
        m_app->choose("Reduced effects");
        QVERIFY(m_app->preferences.get().host.reducedEffects);
        press({Qt::Key_Escape, Qt::Key_Escape});
        QVERIFY(m_app->host().state().isLive() && m_app->host().session()->tick() >= 30);
    }

    void aRandomCourseIsFoundAgainWithItsScore() {
        open("Random course");
        m_app->select("Length");
        press({Qt::Key_Left});
        m_app->choose("Fly a new course");
        QTRY_COMPARE_WITH_TIMEOUT(m_app->scene(), Scene::Play, 60'000);
        const Level flown = *setup().level;
        ScoreTable("scramble", &flown).add("Ann", 1230, false, m_app->host().session()->recording());
        restart();
        open("Random course");
        m_app->select("Course %1");
        QCOMPARE(toText(m_app->selectedItem().value), "1230");
        press({Qt::Key_Return});
        QTRY_COMPARE_WITH_TIMEOUT(m_app->scene(), Scene::Play, 60'000);
        QVERIFY(*setup().level == flown && flown.settings.wide && flown.columns() == 300);
    }

    void aNameIsTypedOrPickedAndTheLastStageIsOfferedAgain() {
        m_app->window.arcade().useLevelFile(mainCourse().path);
        m_app->window.arcade().start(2);
        m_app->playUntilGameOver();
        for (int tap = 0; tap < 20; ++tap) {
            press({Qt::Key_X});
            m_app->host().advance(15);
        }
        QVERIFY(m_app->host().page() == nullptr);
        QVERIFY(m_app->awaitPage());
        // W and Z are also the keys for Up and Fire.
        press({Qt::Key_W, Qt::Key_Z, Qt::Key_K, Qt::Key_Backspace, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up});
        const std::string picked = toText(m_app->selectedItem().text).toStdString();
        press({Qt::Key_Z, Qt::Key_Escape});
        QCOMPARE(scores().front().name.toStdString(), "wz" + picked);
        const int reached = m_app->host().session()->game().status().reach.value_or(Reach()).stage;
        press({Qt::Key_Return});
        QCOMPARE(m_app->scene(), Scene::Play);
        QVERIFY(reached >= 2 && setup().marker == reached);
    }

    void aKeyIsChangedInExchangeAndThePageOutlastsALostFocus() {
        open("Options");
        m_app->choose("Change the keys");
        press({Qt::Key_Return, Qt::Key_X});
        const KeyBindings& keys = m_app->preferences.get().host.keys;
        QVERIFY(keys.commandFor(Qt::Key_X) == Command::Up && keys.commandFor(Qt::Key_Up) == Command::Bomb);
        press({Qt::Key_Return, Qt::Key_Escape});
        QCOMPARE(keys.commandFor(Qt::Key_Escape), Command::Back);
        QFocusEvent lost(QEvent::FocusOut, Qt::ActiveWindowFocusReason);
        QApplication::sendEvent(m_app->host().focusProxy(), &lost);
        QVERIFY(m_app->host().page() != nullptr);
        m_app->choose("Reset keys");
        QVERIFY(keys == KeyBindings());
    }

    void quittingTakesASecondChoice() {
        open("Quit");
        QVERIFY(m_app->window.isVisible());
        press({Qt::Key_Return});
        QVERIFY(!m_app->window.isVisible());
    }

    void aRunThatHitNothingIsNotEntered() {
        press({Qt::Key_Return, Qt::Key_Return});
        for (int tick = 0; tick < 100'000 && m_app->scene() == Scene::Play; ++tick)
            m_app->host().advance(1);
        QVERIFY(m_app->host().session()->game().status().outcome.score > 0);
        QVERIFY(!m_app->awaitPage() && scores().empty());
    }

    void everyEntryOfEveryLayoutIsReachedByTheArrowsAndThePointer() {
        for (const GameInfo* game : allGames()) {
            for (const Page::Layout layout : {Page::Layout::List, Page::Layout::Map, Page::Layout::Letters}) {
                Page page{verbatim("A"),
                          std::vector(layout == Page::Layout::Letters ? 40U : 8U, Page::Item{verbatim("B")}), layout};
                page.items.push_back({phrase("Menus", "Back")});
                PageView view(*game, page);
                std::set<int> byKeys;
                std::set<int> byPointer;
                QRandomGenerator random(1);
                for (int step = 0; step < 5000; ++step) {
                    view.press(
                        std::array{Command::Up, Command::Down, Command::Left, Command::Right}[random.bounded(4)]);
                    byKeys.insert(view.selected());
                }
                for (int step = 0; step < 5000; ++step) {
                    view.point({random.bounded(1.0 * game->width), random.bounded(1.0 * game->height)}, false);
                    byPointer.insert(view.selected());
                }
                QCOMPARE(byKeys.size(), page.items.size());
                QCOMPARE(byPointer.size(), page.items.size());
            }
        }
    }
};

SORTIE_TEST(FrontMenusTest)
#include "front_menus_test.moc"
