#include "game/scramble/flight/firing_places.h"
#include "game/scramble/flight/guide.h"
#include "game/scramble/rules/scramble.h"
#include "tests/flown/plain_search.h"
#include "tests/game/scramble/flight/test_levels.h"
#include "tests/support/test_support.h"

using namespace sortie;
using namespace sortie::flight;

/// The bit sets against the game's own movement and collision.
class ShipStatesTest : public QObject {
    Q_OBJECT

    static ShipStates setOf(const Rules& rules, const std::vector<scramble::Ship>& ships) {
        ShipStates states(rules);
        for (const scramble::Ship ship : ships)
            states.add(ship.offset, Heights::between(ship.y, ship.y));
        return states;
    }

    static bool projectileHits(const scramble::Course& course, const Box& target, Point ship, int offset, bool bomb) {
        Box box = scramble::muzzle(ship);
        for (int age = 0, camera = ship.x - offset;; ++age, camera += scramble::cameraSpeed) {
            box = bomb ? scramble::movedBomb(box, age) : scramble::movedShot(box);
            if (bomb ? scramble::bombIsSpent(box) : scramble::shotIsSpent(course.rules, box, camera))
                return false;
            if (box.hits(target))
                return true;
            if (course.terrain.hits(box))
                return false;
        }
    }

private slots:
    void clearPlacesAreThoseWithNoCollision_data() {
        QTest::addColumn<bool>("wide");
        QTest::newRow("classic") << false;
        QTest::newRow("wide") << true;
    }

    void clearPlacesAreThoseWithNoCollision() {
        QFETCH(const bool, wide);
        Random random(1);
        const scramble::Course course(test::shared(test::maze(40, random, wide)));
        const Places ship = clearForShip(course, 30, 1200);
        const Places projectile = clearForProjectile(course.terrain, 30, 1200);
        for (int x = 30; x <= 1200; x += grain) {
            for (int y = 0; y < 512; y += grain) {
                const Box shot = scramble::muzzle({x, y});
                QCOMPARE(ship[x].has(y), y <= shipMaxY && !course.terrain.hits(course.rules.shipBox({x, y})));
                QCOMPARE(projectile[x].has(y), !scramble::bombIsSpent(shot) && !course.terrain.hits(shot));
            }
        }
    }

    void everyTickHasTheStatesOfAPlainSearch() {
        Random random(2);
        for (int round = 0; round < 16; ++round) {
            const Level level = test::maze(round < 4 ? 75 : 24, random, round / 2 % 2 == 1);
            const scramble::Course course(test::shared(level));
            const Cell marker = Stages(level).all().back().marker;
            const bool mayFall = round % 2 == 1;
            const test::PlainSearch plain(course, marker, mayFall);
            FlightTracer tracer;
            tracer.setCourse(course);
            const Flights flights = tracer.trace(marker, mayFall ? 0 : neverFalls, {});
            for (FlightWalker walker(course, {&flights, 1}, 0); walker.camera() <= plain.lastCamera(); walker.step())
                QVERIFY(walker.states() == (walker.camera() < plain.firstCamera()
                                                ? ShipStates(course.rules)
                                                : setOf(course.rules, plain.at(walker.camera()))));
        }
    }

    void theGuideHoldsJustTheStatesThatGetThrough() {
        Random random(3);
        int passable = 0;
        for (int round = 0; round < 12; ++round) {
            const scramble::Course course(test::shared(test::maze(round < 4 ? 70 : 24, random, round % 2 == 1)));
            const test::PlainSearch plain(course, course.stages.back().marker);
            const bool through = plain.lastCamera() == course.rightEdge();
            const auto survivors = plain.survivors();
            const auto guide = std::make_shared<const Guide>(course, std::nullopt, Cancel{});
            GuideReader reader;
            for (int camera = plain.firstCamera(), tick = 1; camera < plain.lastCamera(); camera += grain, ++tick) {
                const ShipStates& safe = reader.after(guide, camera, 1).front();
                auto kept = plain.at(camera + grain);
                std::erase_if(kept, [&](scramble::Ship ship) { return !safe.has(ship); });
                QVERIFY(through ? kept == survivors[tick] : kept.empty());
            }
            passable += through ? 1 : 0;
        }
        QVERIFY(passable >= 3 && passable < 12);
    }

    void aGuideReadsTheSameInAnyOrderAsWithNothingCopied() {
        Random random(5);
        for (const bool wide : {false, true}) {
            Level level = test::plain(150, wide);
            for (int pillar = 0; pillar < 25; ++pillar) {
                const Cell top{random.between(5, 140), random.between(0, 10)};
                test::paint(level, top, {top.column, top.row + random.between(0, 4)});
            }
            const scramble::Course course(test::shared(level));
            const auto guide = std::make_shared<const Guide>(course, std::nullopt, Cancel{});
            const Places clear = clearForShip(course, 0, course.rightEdge());
            GuideReader reader;
            for (int look = 0; look < 300; ++look) {
                const int camera = grain * random.between(0, (course.rightEdge() - course.rules.maxOffset) / grain - 1);
                Unsettled all;
                ShipStates expected(course.rules);
                expected.precede(reader.after(guide, camera, 1).front(), &clear[camera], all);
                QVERIFY(reader.at(guide, camera) == expected);
                QVERIFY(PackedStates(expected).unpacked(course.rules) == expected);
            }
            QVERIFY(reader.at(guide, 0).furthestOffset().has_value());
        }
    }

    void firingPlacesAreThoseFromWhichAShotOrBombHits() {
        Random random(4);
        for (int round = 0; round < 8; ++round) {
            Level level = round % 5 == 0 ? Level(44) : test::maze(44, random);
            level.settings.wide = round >= 4;
            const Cell cell{level.settings.wide ? 38 : 20, round < 2 ? 15 : random.between(0, 15)};
            level.set(cell, round % 2 == 0 ? Glyph::Base : Glyph::Tank);
            const scramble::Course course(test::shared(level));
            const Box target = scramble::objectBox(level.at(cell), cell);
            const FiringPlaces firing(course, target);
            const int offset = round == 0 ? 0 : grain * random.between(0, course.rules.maxOffset / grain);
            for (int x = offset; x < target.right() + 100; x += grain)
                for (int y = x / grain % 3 * grain; y <= shipMaxY; y += 3 * grain)
                    QCOMPARE(firing.at(x, offset).has(y), projectileHits(course, target, {x, y}, offset, false) ||
                                                              projectileHits(course, target, {x, y}, offset, true));
        }
    }
};

SORTIE_TEST(ShipStatesTest)
#include "ship_states_test.moc"
