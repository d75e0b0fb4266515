#include "game/scramble/scenery/screen.h"
#include "tests/app/page/page_visitor.h"

using namespace sortie;

/// An exported page in Chromium, played as people do.
class PagePlayTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::PageVisitor> m_page;

    static Level sky(bool wide = true) { return test::PageVisitor::skyLevel(400, wide); }
    static int ticksHolding(const Replay& replay, Buttons buttons) {
        int ticks = 0;
        for (const Hold& hold : replay.inputs)
            ticks += hold.input.buttons == buttons ? hold.ticks : 0;
        return ticks;
    }
    static bool comesOutTheSameHere(const Replay& replay) {
        const std::unique_ptr<Game> game = scramble::info().start(replay.setup);
        InputTape tape(replay.inputs);
        while (const std::optional<Input> input = tape.next())
            game->step(*input);
        return game->status().outcome == replay.result.value();
    }
    /// Shoots the target of a short sky level, and flies on to its end.
    void clearLevel() const {
        m_page->setKey("KeyZ", "z", true);
        m_page->hurry(1500);
        m_page->setKey("KeyZ", "z", false);
    }
    static QByteArray setPage() {
        const auto level = [](int columns, bool wide, const char* name) {
            return PageLevels::Entry{std::make_shared<const Level>(test::PageVisitor::skyLevel(columns, wide, name))};
        };
        return pageBytes({{level(30, false, "First"), level(40, true, "Second")}, {{"Night Shift", "Ann"}}});
    }

private slots:
    void initTestCase() { m_page = std::make_unique<test::PageVisitor>(); }
    void cleanup() { QCOMPARE(m_page->errors, QStringList()); }
    void cleanupTestCase() { m_page.reset(); }

    void keysPlayAndTheReplayComesBack_data() {
        QTest::addColumn<QStringList>("keys");
        QTest::newRow("arrows") << QStringList{"ArrowUp", "ArrowUp", "Space", " "};
        QTest::newRow("Caps Lock") << QStringList{"KeyW", "W", "KeyZ", "Z"};
        QTest::newRow("AZERTY") << QStringList{"KeyZ", "w", "KeyW", "z"};
        QTest::newRow("Russian") << QStringList{"KeyW", "ц", "KeyZ", "я"};
        QTest::newRow("input method") << QStringList{"Numpad8", "8", "KeyZ", "Process"};
    }
    void keysPlayAndTheReplayComesBack() {
        QFETCH(const QStringList, keys);
        m_page->open(sky());
        m_page->type("Enter");
        m_page->setKey(keys[2], keys[3], true);
        m_page->frames(61);
        m_page->setKey(keys[0], keys[1], true);
        m_page->frames(10);
        const Replay replay = m_page->saveReplay();
        QCOMPARE(ticksHolding(replay, Fire), 60);
        QCOMPARE(ticksHolding(replay, Fire | Up), 10);
        QVERIFY(*replay.setup.level == sky());
        QVERIFY(replay.result.value().score >= 100);
        QVERIFY(comesOutTheSameHere(replay));
        QCOMPARE(m_page->requests, QStringList(m_page->url));
    }

    void fingersPlay_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("wide");
        QTest::newRow("upright, wide") << QSize(390, 760) << true;
        QTest::newRow("upright, classic") << QSize(390, 760) << false;
        QTest::newRow("sideways, wide") << QSize(820, 360) << true;
        QTest::newRow("sideways, classic") << QSize(820, 360) << false;
    }
    void fingersPlay() {
        QFETCH(const QSize, size);
        QFETCH(const bool, wide);
        m_page->open(sky(wide), {size, 2, true});
        m_page->tap(m_page->placeOf("Tap to start"));
        m_page->frames(1);
        m_page->touch({m_page->placeOf("Climb"), m_page->placeOf("Shoot")});
        m_page->frames(12);
        m_page->touch({});
        m_page->frames(3);
        m_page->evaluate("dispatchEvent(new Event('blur'))");
        QVERIFY(m_page->placeOf("Start again").y() - m_page->placeOf("Resume").y() >= 28);
        m_page->tap(m_page->placeOf("Save the replay"));
        const Replay replay = readReplayFile(m_page->waitForDownload());
        QCOMPARE(ticksHolding(replay, Up | Fire), 12);
        QCOMPARE(ticksHolding(replay, 0), 3);
    }

    void aPadPlays() {
        m_page->open(sky());
        const auto hold = [&](int button, double stickY, int frames) {
            m_page->evaluate(QString("navigator.getGamepads = () => [null, {axes: [0, %2], buttons: "
                                     "Array.from({length: 17}, (_, at) => ({pressed: at === %1}))}]")
                                 .arg(button)
                                 .arg(stickY));
            m_page->frames(frames);
        };
        hold(9, 0, 1);
        hold(-1, 0.4, 4);
        hold(-1, 0.9, 5);
        hold(-1, 0.4, 2);
        hold(1, 0, 3);
        const Replay replay = m_page->saveReplay();
        QCOMPARE(QList({ticksHolding(replay, 0), ticksHolding(replay, Down), ticksHolding(replay, Bomb)}),
                 QList({4, 7, 3}));
    }

    void thePaceIsTheSameAtAnyRefreshRate_data() {
        QTest::addColumn<int>("hertz");
        for (const int hertz : {30, 75, 144})
            QTest::addRow("%d", hertz) << hertz;
    }
    void thePaceIsTheSameAtAnyRefreshRate() {
        QFETCH(const int, hertz);
        m_page->open(sky(), {{320, 180}});
        m_page->type("Enter");
        m_page->frames(1 + 3 * hertz, hertz);
        m_page->evaluate("document.dispatchEvent(new Event('visibilitychange'))");
        m_page->frames(hertz, hertz);
        m_page->choose("Save the replay");
        QCOMPARE(readReplayFile(m_page->waitForDownload()).ticks(), 180);
    }

    void theFirstKeyStartsTheSound() {
        m_page->open(sky());
        QCOMPARE(m_page->evaluate("spy.loudest"), 0);
        m_page->type("Enter");
        QTRY_VERIFY_WITH_TIMEOUT(m_page->evaluate("spy.frames(1), spy.loudest").toDouble() > 0.01, 60'000);
    }

    void aButtonFillsTheScreen() {
        m_page->open(sky());
        m_page->click({1024 - 28, 28});
        QTRY_VERIFY_WITH_TIMEOUT(m_page->evaluate("document.fullscreenElement !== null").toBool(), 60'000);
    }

    void aSetKeepsItsOrderProgressAndScores() {
        m_page->arrive();
        m_page->load(setPage());
        QVERIFY(m_page->shows("Night Shift, by Ann"));
        m_page->type("Enter");
        m_page->type("ArrowRight");
        QVERIFY(m_page->shows("LEVEL 1 OF 2"));
        m_page->type("Enter");
        clearLevel();
        for (const QString letter : {"Z", "o", "é"})
            m_page->type("KeyQ", letter);
        m_page->choose("Done");
        m_page->choose("Next level");
        QVERIFY(m_page->shows("Second"));

        m_page->load(setPage());
        m_page->type("Enter");
        QVERIFY(m_page->shows("LEVEL 2 OF 2") && m_page->shows("Continue"));
        m_page->type("ArrowLeft");
        QVERIFY(m_page->shows("First") && m_page->shows("Zoé"));
    }

    /// These keys and values are as Sortie 1.1 stores them. None of them may ever be changed.
    void whatAReleaseKeptIsThere() {
        m_page->arrive();
        m_page->load(setPage());
        m_page->evaluate(
            "Object.assign(localStorage, { "
            "\"sortie/1/options\": \"30 0 70 7 1 0 en\", "
            "\"sortie/1/scores/1f3fd35a1a6131b6\": \"4310 1 Zoé 2\\ngarbled\\n-5 0 Bob\\n120 0 Ann\\n\", "
            "\"sortie/1/progress/a8bc8caf9ac60d41fb66f0d96eec6150/1f3fd35a1a6131b6-1\": \"1 4310 2 \"}), 0");
        m_page->load(setPage());
        m_page->type("Escape");
        m_page->choose("Options");
        QVERIFY(m_page->shows("30%") && m_page->shows("70%") && m_page->shows("7") && m_page->shows("English"));
        m_page->choose("Back");
        m_page->choose("Start");
        m_page->type("ArrowLeft");
        for (const char* text : {"Best 4310, silver", "Zoé 2", "* assisted", "Ann"})
            QVERIFY2(m_page->shows(text), text);
        QVERIFY(!m_page->shows("Bob"));
    }

    void itPlaysInAnotherSitesFrameWithoutStorage() {
        m_page->arrive();
        m_page->served = {{"https://host.test/",
                           "<link rel=\"icon\" href=\"data:,\"><body style=\"margin: 0\"><iframe "
                           "src=\"https://games.test/index.html\" sandbox=\"allow-scripts\" allow=\"gamepad 'none'\" "
                           "width=\"1024\" height=\"570\" style=\"border: 0\"></iframe>"},
                          {"https://games.test/index.html", setPage()}};
        m_page->visit("https://host.test/");
        QVERIFY(m_page->evaluate("try { !localStorage } catch { true }").toBool());
        m_page->choose("Press Enter to start");
        m_page->type("Enter");
        clearLevel();
        m_page->choose("Done");
        m_page->choose("Next level");
        m_page->choose("Back to the title");
        m_page->type("Enter");
        QVERIFY(m_page->shows("Continue"));
        QCOMPARE(m_page->requests, QStringList({"https://host.test/", "https://games.test/index.html"}));
    }

    void itSpeaksAsTheBrowserAsks() {
        m_page->open(sky(), {.language = "fr,ja-JP,en"});
        QCOMPARE(m_page->evaluate("document.documentElement.lang"), "ja");
        m_page->type("Escape");
        m_page->choose("オプション");
        QVERIFY(m_page->shows("音量"));
    }

    void namesStayText() {
        const std::string text = "</title></script><script>window.hit=1</script>\"><img src=x>%2<!--program-->";
        Level level = test::PageVisitor::skyLevel(40, true, "<b>&amp;\"%2</title>");
        level.settings.description = text;
        m_page->open(level);
        QCOMPARE(m_page->evaluate("document.title").toString().toStdString(), level.settings.name);
        QCOMPARE(m_page->evaluate("document.querySelector('[name=description]').content").toString().toStdString(),
                 text);
        QCOMPARE(m_page->evaluate("typeof window.hit + document.images.length"), "undefined0");
        m_page->type("Enter");
        QVERIFY(m_page->shows(QString::fromStdString(level.settings.name)));
        m_page->type("Enter");
        QVERIFY(*m_page->saveReplay().setup.level == level);
    }
};

SORTIE_TEST(PagePlayTest)
#include "page_play_test.moc"
