#include "game/files/built_in_levels.h"
#include "game/files/level_file.h"
#include "game/scramble/generator/generator.h"
#include "tests/game/scramble/playtest/trials.h"

using namespace sortie;
using namespace sortie::playtest;
using namespace sortie::test;

class PassRatesTest : public QObject {
    Q_OBJECT

    static double meanRate(const Level& level, int flights) {
        const SharedCourse course = courseOf(level);
        const std::vector<int> markers = markersOf(*course);
        double sum = 0;
        for (const int marker : markers)
            sum += passRateOf(playtestStage(course, marker, {.flights = flights}));
        return sum / static_cast<double>(markers.size());
    }

    static void verifyFalling(const std::vector<double>& rates, double byAtLeast) {
        for (std::size_t index = 1; index < rates.size(); ++index)
            QVERIFY2(rates[index] <= rates[index - 1] - byAtLeast,
                     qPrintable(QString("%1: %2 after %3").arg(index).arg(rates[index]).arg(rates[index - 1])));
    }

    /// Also sees that more skill is never worse, beyond sampling error.
    static void verifyEverHarder(const std::vector<Level>& levels) {
        std::vector<double> rates;
        for (const Level& level : levels) {
            const StageResult stage = trial(level, 30);
            rates.push_back(passRateOf(stage));
            verifyFalling({1.0 * stage.skills[2].passed, 1.0 * stage.skills[1].passed, 1.0 * stage.skills[0].passed},
                          -3);
        }
        verifyFalling(rates, 0.05);
    }

    static bool killsAnIdleShip(const Level& level) {
        Replay idle{.setup = {.level = shared(level), .ships = 1}};
        idle.append({}, 800);
        return play(idle).deaths() == 1;
    }

    static void addRules() {
        QTest::addColumn<bool>("wide");
        QTest::newRow("classic") << false;
        QTest::newRow("wide") << true;
    }

private slots:
    void allPassAnEmptyLevel_data() { addRules(); }
    void allPassAnEmptyLevel() {
        QFETCH(bool, wide);
        for (const int row : {0, 6, 12}) {
            const Level level = field(60, wide, {{{0, 6}, Glyph::Sky}, {{0, row}, markerGlyph(1)}});
            for (const SkillResult& skill : trial(level, 100).skills)
                QCOMPARE_GE(skill.passed, 98);
        }
    }

    void nonePassWhatIsImpossible_data() { addRules(); }
    void nonePassWhatIsImpossible() {
        QFETCH(bool, wide);
        Level walled = field(50, wide);
        paint(walled, {30, 0}, {30, 12});
        const Level buried = field(50, wide, {{{30, 14}, Glyph::Base}});
        const Level buriedAtAMarker =
            field(80, wide, {{{30, 14}, Glyph::Base}, {{31, 6}, markerGlyph(2)}, {{70, 12}, Glyph::Base}});
        for (const auto& [level, cause] : {std::pair{walled, Loss::Terrain},
                                           {buried, Loss::MissedBase},
                                           {buriedAtAMarker, Loss::MissedBase},
                                           {field(260, wide), Loss::Fuel}}) {
            QCOMPARE(flight::checkLevel(courseOf(level)->level, {.terrainOnly = true}).stages[0].verdict,
                     flight::Verdict::Impossible);
            const StageResult stage = trial(level, 8);
            QCOMPARE(difficultyOf(stage), Difficulty::Unbeaten);
            QCOMPARE(stage.worst.value().crashes.cause, cause);
        }
    }

    void theWorstPlaceNamesTheEnemy() {
        const auto sentenceOn = [](Glyph glyph, int top, int bottom) {
            Level level = field(90, true);
            paint(level, {45, top}, {75, bottom}, glyph);
            return QString(describe(trial(level, 8).worst.value()).source).section("players ", 1);
        };
        QCOMPARE(sentenceOn(Glyph::Fireball, 0, 12), "hit a fireball.");
        QCOMPARE(sentenceOn(Glyph::Mystery, 0, 12), "hit a mystery target.");
        QCOMPARE(sentenceOn(Glyph::Turret, 13, 14), "are shot down.");
    }

    void everyEnemyHasASentenceOfItsOwn() {
        QSet<QString> sentences{describe(WorstPlace{.crashes = {.cause = Loss::Enemy}}).source};
        for (const scramble::Kind& kind : scramble::placedKinds()) {
            const QString sentence = describe(WorstPlace{.crashes = {.cause = Loss::Enemy}, .enemy = &kind}).source;
            QCOMPARE(sentences.contains(sentence), kind.role == Role::Pickup);
            sentences.insert(sentence);
        }
    }

    void narrowerGapsAreHarder_data() { addRules(); }
    void narrowerGapsAreHarder() {
        QFETCH(bool, wide);
        verifyEverHarder({tunnel(4, 7, wide), tunnel(2, 7, wide), tunnel(1, 7, wide)});
        QCOMPARE_GE(percentPassed(tunnel(4, 7, wide), Skill::Regular), 90);
        QCOMPARE_LE(percentPassed(tunnel(1, 7, wide), Skill::Regular), 20);
    }

    void narrowerShaftsAreHarder() { verifyEverHarder({shaft(8), shaft(3), shaft(2)}); }

    void moreEnemiesAreHarder() {
        std::vector<Level> levels;
        for (const int apart : {100, 12, 3}) {
            Level& level = levels.emplace_back(field(80));
            for (int column = 20; column < 80; column += apart)
                level.set({column, 3 + column * 5 % 7}, Glyph::Fireball);
            level.settings.waves[0].launch = true;
            paint(level, {10, 0}, {79, 2});
            paint(level, {10, 11}, {79, 12});
            for (int column = 22; column < 80; column += apart)
                level.set({column, 10}, Glyph::Missile);
        }
        verifyEverHarder(levels);
    }

    void fewerTanksAreHarder() {
        std::vector<Level> levels;
        for (const int apart : {25, 62, 90}) {
            Level& level = levels.emplace_back(field(370));
            for (int column = apart; column < 370; column += apart)
                level.set({column, 12}, Glyph::Tank);
        }
        verifyEverHarder(levels);
    }

    void narrowTunnelsMakeNightFreightHarder() {
        const auto tunnels = [](const char* name) {
            return passRateOf(playtestStage(courseOf(readLevelFile(dataPath(name)).level), 4, {.flights = 30}));
        };
        verifyFalling({tunnels("playtest/night-freight.js"), tunnels("playtest/night-freight-narrow.js")}, 0.3);
    }

    void theShippedLevelsComeOutInOrder() {
        std::vector<double> rates;
        for (const std::string_view title : {"Flight School", "Pigeon Run", "The Needle"}) {
            const auto levels = builtInLevels();
            const auto found =
                std::ranges::find_if(levels, [&](const auto& each) { return each.title.source == title; });
            QVERIFY(found != levels.end());
            rates.push_back(meanRate(readLevelFile(found->path).level, 8));
        }
        verifyFalling(rates, 0.08);
    }

    void theGeneratorsDifficultiesComeOutInOrder() {
        std::vector<double> rates;
        for (int difficulty = minDifficulty; difficulty <= maxDifficulty; ++difficulty) {
            double sum = 0;
            for (const std::uint32_t seed : {1U, 2U, 3U})
                sum += meanRate(generateCourse({seed, 500, difficulty}).value(), 5);
            rates.push_back(sum / 3);
        }
        verifyFalling(rates, 0.01);
    }

    void eachWideEnemyKillsAnIdleShipButRarelyARegularPlayer() {
        for (const auto& [glyph, row] : {std::pair{Glyph::Turret, 12},
                                         {Glyph::Mine, 0},
                                         {Glyph::Gate, 12},
                                         {Glyph::Squadron, 6},
                                         {Glyph::Chaser, 6}}) {
            const Level level = field(60, true, {{{44, row}, glyph}});
            QVERIFY2(killsAnIdleShip(level), infoOf(glyph).name.source);
            QVERIFY2(percentPassed(level, Skill::Regular) >= 90, infoOf(glyph).name.source);
        }
    }

    void aSquadronsFileCrossesItsOwnRowWhereverItIsMet() {
        for (int column = 40; column < 52; ++column)
            QVERIFY2(killsAnIdleShip(field(60, true, {{{column, 6}, Glyph::Squadron}})),
                     qPrintable(QString::number(column)));
    }

    void aFlagshipIsAnEvenMatchForTheRegularPlayer() {
        std::vector<int> seconds;
        PlaytestOptions options{.flights = 50};
        options.flown = [&](const FlightId&, const Replay& replay) {
            int ticks = 0;
            if (replay.result.value().cleared) {
                play(replay, [&](const scramble::Scramble& game) { ticks += game.world().fight.isOn() ? 1 : 0; });
                seconds.push_back(ticks / ticksPerSecond);
            }
        };
        const Level level = field(50 + scramble::flagshipColumns, true, {{{50, 5}, Glyph::Flagship}});
        const StageResult stage = playtestStage(courseOf(level), 1, options);
        QCOMPARE_GE(stage.skills[0].passed, 1);
        QCOMPARE_GE(stage.skills[1].passed, 18);
        QCOMPARE_LE(stage.skills[1].passed, 35);
        std::ranges::sort(seconds);
        QCOMPARE_GE(seconds.front(), 20);
        QCOMPARE_LE(seconds[seconds.size() * 4 / 5], 40);
    }
};

SORTIE_TEST(PassRatesTest)
#include "pass_rates_test.moc"
