#include "game/scramble/scenery/screen.h"
#include "tests/game/scramble/rules/flying.h"

#include <set>

using namespace sortie;
using namespace sortie::scramble;
using namespace sortie::test;

class FlagshipTest : public QObject {
    Q_OBJECT

    /// Plays with hindsight: it goes for the open weak point, and looks ahead in the real game to dodge.
    static Buttons attack(const Scramble& game) {
        const auto target = std::ranges::find_if(
            game.actors(), [](const Actor& actor) { return actor.isHurtBy(Bomb) && actor.kind->role == Role::Flyer; });
        Point wanted{game.camera() + 100, game.world().fight.act == Act::Vents ? 150 : game.ship().y};
        if (target != game.actors().end())
            wanted = target->isHurtBy(Fire) ? Point{game.camera() + 260, target->box.centre().y - 12}
                                            : target->box.centre() - Point{86, 130};
        const Point way = wanted - game.shipAt();
        const int steering = (way.x > 4 ? Right : way.x < -4 ? Left : 0) | (way.y > 4 ? Down : way.y < -4 ? Up : 0);
        for (const int each :
             std::initializer_list<int>{steering, 0, Up, Down, Left, Left | Up, Left | Down, Right | Up}) {
            for (const int then : std::initializer_list<int>{0, Up, Down}) {
                Scramble trial = game;
                if (((fly(trial, 4, each) | fly(trial, 6, then) | fly(trial, 14)) & CrashSound) == 0)
                    return static_cast<Buttons>(each | Fire | Bomb);
            }
        }
        return Up;
    }

    static Sounds fightUntil(Scramble& game, const auto& done) {
        Sounds sounds = 0;
        while (!done() && game.phase() == Phase::Flying)
            sounds |= game.step({attack(game)});
        return sounds;
    }

private slots:
    void itIsAnnouncedFoughtInThreePhasesAndEndsTheLevel() {
        Scramble game = gameOn(wideWith({{{50, 7}, Glyph::Flagship}}, {}, 50 + flagshipColumns));
        const Fight& fight = game.world().fight;
        QCOMPARE(fightUntil(game, [&] { return fight.isOn(); }) & AlarmSound, AlarmSound);
        const int announced = game.tick();
        Sounds sounds = 0;
        for (const auto& [act, thirds] : {std::pair{Act::Pods, 3}, {Act::Vents, 2}, {Act::Core, 1}}) {
            const Act awaited = act;
            sounds |= fightUntil(game, [&] { return fight.act == awaited; });
            QCOMPARE(qRound(300 * healthOf(game.actors())), 100 * thirds);
        }
        sounds |= fightUntil(game, [] { return false; });
        QCOMPARE(game.phase(), Phase::Cleared);
        constexpr Sounds expected = BreakUpSound | FlagshipDownSound | RefuelSound | EnemyShotSound;
        QCOMPARE(sounds & expected, expected);
        const int seconds = (game.tick() - announced) / ticksPerSecond;
        QVERIFY2(seconds >= 20 && seconds <= 40, qPrintable(QString::number(seconds)));
        QCOMPARE(countOf(game, Offspring::Bullet), 0);
    }

    void onlyTheOpenWeakPointsTakeHitsAndVentsOnlyBombs() {
        Scramble game = gameOn(wideWith({{{50, 7}, Glyph::Flagship}}));
        std::set<std::tuple<Act, const Kind*, bool>> open;
        fightUntil(game, [&] {
            for (const Actor& actor : game.actors())
                if (actor.home.column == 50 && actor.isHurtBy(Bomb))
                    open.insert({game.world().fight.act, actor.kind, actor.isHurtBy(Fire)});
            return false;
        });
        QVERIFY(open == decltype(open)({{Act::Pods, &kindOf(Offspring::Pod), true},
                                        {Act::Vents, &kindOf(Offspring::Vent), false},
                                        {Act::Core, &kindOf(Offspring::Core), true}}));
    }

    void alivePastTheEndItSendsTheShipBackAndKeepsItsWounds() {
        Scramble game = gameOn(wideWith({{{50, 7}, Glyph::Flagship}}, {}, 100));
        fightUntil(game, [&] { return game.timesSentBack() == 1; });
        const Act reached = game.world().fight.reached;
        QVERIFY(reached > Act::Pods);
        QCOMPARE(game.shipAt(), cornerOf({0, 4}));
        fightUntil(game, [&] { return game.world().fight.act > Act::Alarm; });
        QCOMPARE(game.world().fight.act, reached);
        QCOMPARE(countOf(game, Offspring::Pod), 0);
    }

    void aLifeLostInTheFightStartsBeforeIt() {
        Scramble game = gameOn(wideWith({{{50, 7}, Glyph::Flagship},
                                         {{25, 4}, Glyph::Checkpoint},
                                         {{51, 4}, markerGlyph(2)},
                                         {{300, 14}, Glyph::Base}}));
        fightUntil(game, [&] { return game.shipAt().x > 52 * cellWidth; });
        QVERIFY(flyUntil(game, [&] { return game.deaths() == 1; }, Down));
        fly(game, crashTicks);
        QCOMPARE(game.shipAt(), cornerOf({25, 4}));
    }

    void itsRowDecidesWhatItsTowerSends_data() {
        QTest::addColumn<int>("row");
        QTest::addColumn<bool>("chasers");
        QTest::addColumn<bool>("fireballs");
        QTest::newRow("carrier") << 3 << true << false;
        QTest::newRow("highest gunship") << 4 << false << false;
        QTest::newRow("lowest gunship") << 9 << false << false;
        QTest::newRow("fire ship") << 10 << false << true;
    }
    void itsRowDecidesWhatItsTowerSends() {
        QFETCH(const int, row);
        QFETCH(const bool, chasers);
        QFETCH(const bool, fireballs);
        Scramble game = gameOn(wideWith({{{50, row}, Glyph::Flagship}}));
        int mostChasers = 0;
        int mostFireballs = 0;
        fightUntil(game, [&] {
            mostChasers = std::max(mostChasers, countOf(game, Glyph::Chaser));
            mostFireballs = std::max(mostFireballs, countOf(game, Glyph::Fireball));
            return game.world().fight.act == Act::Vents;
        });
        QCOMPARE(mostChasers > 0, chasers);
        // Fifteen rows are open, and five of them are the gap.
        QCOMPARE(mostFireballs >= 10, fireballs);
        QVERIFY(mostFireballs <= 11);
    }

    void thereIsOneAtATime() {
        Scramble game = gameOn(wideWith({{{20, 7}, Glyph::Flagship}, {{21, 7}, Glyph::Flagship}}));
        QCOMPARE(countOf(game, Glyph::Flagship), 1);
        QCOMPARE(game.basesStanding(), 2);
    }

    void theWreckIsThatOfTheOneThatWasFought() {
        Scramble game = gameOn(wideWith({{{50, 7}, Glyph::Flagship}, {{60, 2}, Glyph::Flagship}}, {}, 400));
        fightUntil(game, [&] { return game.basesStanding() == 1; });
        Picture picture;
        drawScene(game, picture);
        std::set<std::string_view> sprites;
        for (const Shape& shape : picture.shapes)
            if (const auto* sprite = std::get_if<Sprite>(&shape))
                sprites.insert(sprite->name);
        QVERIFY(sprites.contains("scramble/gunship-bow") && sprites.contains("scramble/gunship"));
        QVERIFY(!sprites.contains("scramble/carrier"));
    }
};

SORTIE_TEST(FlagshipTest)
#include "flagship_test.moc"
