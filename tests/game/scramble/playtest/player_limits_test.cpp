#include "game/scramble/playtest/hands.h"
#include "tests/game/scramble/playtest/trials.h"

#include <cmath>

using namespace sortie;
using namespace sortie::playtest;
using namespace sortie::test;

class PlayerLimitsTest : public QObject {
    Q_OBJECT

    static constexpr Buttons steering = Up | Down | Left | Right;

    static std::vector<Buttons> pressesOf(const Level& level, const FlightId& id) {
        std::vector<Buttons> presses;
        for (const Hold& hold : replayOf(courseOf(level), id).inputs)
            presses.insert(presses.end(), hold.ticks, hold.input.buttons);
        return presses;
    }

private slots:
    void whatIsBeyondTheEdgeShowsOnlyAReactionTimeAfterItComesIn() {
        constexpr int column = 50;
        for (const bool wide : {false, true}) {
            const Level open = field(70, wide, {{{25, 12}, Glyph::Tank}, {{30, 6}, Glyph::Ground}});
            std::vector<Level> others(3, open);
            paint(others[0], {column, 2}, {69, 12});
            paint(others[1], {column, 1}, {column, 11}, wide ? Glyph::Chaser : Glyph::Ufo);
            others[2].set({column, 12}, Glyph::Base);
            const int comesIn = (column * cellWidth - rulesOf(open).range()) / scramble::cameraSpeed;
            for (const Skill skill : allSkills) {
                for (int number = 1; number <= 4; ++number) {
                    const std::vector<Buttons> usual = pressesOf(open, {1, skill, number});
                    for (const Level& other : others) {
                        const auto differs = std::ranges::mismatch(usual, pressesOf(other, {1, skill, number})).in1;
                        QVERIFY(differs != usual.end());
                        QCOMPARE_GE(differs - usual.begin(), comesIn + traitsOf(skill).reactionTicks);
                    }
                }
            }
        }
    }

    void noSecondHasMoreChangesOfSteeringThanTheSkillAllows() {
        const Level fight = field(120, true, {{{20, 5}, Glyph::Flagship}});
        for (const Skill skill : allSkills) {
            std::ptrdiff_t most = 0;
            for (int number = 1; number <= 5; ++number) {
                const std::vector<Buttons> presses = pressesOf(fight, {1, skill, number});
                std::vector<int> changes;
                for (int tick = 1; tick < std::ssize(presses); ++tick) {
                    if (((presses[tick] ^ presses[tick - 1]) & steering) != 0)
                        changes.push_back(tick);
                    most = std::max(most, changes.end() - std::ranges::upper_bound(changes, tick - ticksPerSecond));
                }
            }
            QCOMPARE(most, traitsOf(skill).changesPerSecond);
        }
    }

    void pressesErrByTheStatedTime() {
        constexpr int presses = 2000;
        for (const auto& [skill, milliseconds] :
             {std::pair{Skill::Novice, 60}, {Skill::Regular, 40}, {Skill::Expert, 25}}) {
            Hands hands(traitsOf(skill), 1);
            double squares = 0;
            for (int index = 0, tick = 0; index < presses; ++index) {
                const Change change{40 * (index + 1), index % 2 == 0 ? Up : Down};
                hands.steer(change);
                while (hands.press(tick++) != change.steering) {
                }
                squares += std::pow(tick - 1 - change.tick, 2);
            }
            QCOMPARE_LE(std::abs(std::sqrt(squares / presses) * 1000 / ticksPerSecond - milliseconds), 3);
        }
    }

    void theNoviceSpeedsUpOnlyWhenItMust() {
        const auto hurried = [](const Level& level, Skill skill) {
            int flights = 0;
            for (int number = 1; number <= 10; ++number)
                flights += std::ranges::any_of(pressesOf(level, {1, skill, number}),
                                               [](Buttons each) { return each & Right; });
            return flights;
        };
        QCOMPARE_LE(hurried(shaft(6), Skill::Novice), 3);
        QCOMPARE_GE(hurried(shaft(6), Skill::Regular), 8);
        QCOMPARE_GE(hurried(shaft(3), Skill::Novice), 8);
    }

    void mostTanksAndPickUpsAreTakenAndSomeMissed() {
        const Level level = field(140, true, {{{60, 3}, Glyph::Shield}, {{125, 12}, Glyph::Tank}});
        int shields = 0;
        int tanks = 0;
        PlaytestOptions options{{Skill::Regular}, 60};
        options.flown = [&](const FlightId&, const Replay& replay) {
            const scramble::Scramble game = play(replay);
            shields += game.hasShield() ? 1 : 0;
            tanks += game.tally().targetsHit;
        };
        playtestStage(courseOf(level), 1, options);
        for (const int taken : {shields, tanks}) {
            QCOMPARE_GE(taken, 45);
            QCOMPARE_LT(taken, 60);
        }
    }

    void theBaseIsAttacked() {
        for (const bool wide : {false, true})
            QCOMPARE_GE(percentPassed(field(60, wide, {{{45, 12}, Glyph::Base}}), Skill::Regular), 95);
    }
};

SORTIE_TEST(PlayerLimitsTest)
#include "player_limits_test.moc"
