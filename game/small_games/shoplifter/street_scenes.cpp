#include "game/small_games/shoplifter/street_scenes.h"

#include "game/small_games/shoplifter/shoplifter.h"

#include <algorithm>

namespace sortie::shoplifter {
namespace {

// The kerb's row. The opening needs room under it for the controls.
constexpr int openingKerb = 14;
constexpr int sceneKerb = 17;

constexpr int outsideStoreX = 16;
constexpr int policeDoorX = 33;
constexpr int shutterRows = 4;
constexpr Box streetCaption{1, sceneKerb + 3, screenColumns - 2, 1};

void printSky(CharacterScreen& screen, int top, int kerb) {
    Random looks(7);
    for (int x = 0; x < screenColumns; x += 2)
        screen.print({x, looks.between(top, kerb - 7)}, x % 6 == 0 ? U"*" : U".", ink::grey);
    screen.print({25, top + 1}, U"(");
}

void printStreet(CharacterScreen& screen, int skyTop, int kerb) {
    printSky(screen, skyTop, kerb);
    for (const Box flats : {Box{16, kerb - 6, 3, 6}, {20, kerb - 4, 4, 4}, {25, kerb - 5, 4, 5}})
        screen.fill(flats, U'f');
    screen.printRows({1, kerb - 8}, {
                                        U"^^^^^^^^^^^^^^^",
                                        U"# OTTER STORE #",
                                        U"###############",
                                        U"uuuuuuuuuuuuuuu",
                                        U"#$ $ $ $#+++#+#",
                                        U"# $ $ $ #+++#+#",
                                        U"#_______#+++###",
                                        U"#########+++###",
                                    });
    for (int x = 2; x < outsideStoreX; x += 2)
        screen.print({x, kerb - 5}, U"u", ink::white);
    screen.printRows({29, kerb - 5}, {U"o", U"|", U"|", U"|", U"|"});
    screen.printRows({policeDoorX - 3, kerb - 7}, {
                                                      U" ^^^^^^^ ",
                                                      U"^^^^^^^^^",
                                                      U"%       %",
                                                      U"%%%%%%%%%",
                                                      U"%b%   %b%",
                                                      U"%b%   %b%",
                                                      U"%%%   %%%",
                                                  });
    screen.print({policeDoorX + 1, kerb - 8}, U"o", ink::red);
    screen.write({policeDoorX - 2, kerb - 5, 7, 1}, phrase("Shoplifter", "POLICE"), ink::white);
    screen.fill({0, kerb, screenColumns, 1}, U'_');
}

void printClosedStreet(CharacterScreen& screen, int rowsDown) {
    printStreet(screen, 2, sceneKerb);
    screen.fill({2, sceneKerb - shutterRows, 13, rowsDown}, U'≡');
}

/// The guard walks behind the boy; each vanishes into the police station.
void placeArrest(CharacterScreen& screen, int steps) {
    const Point guard{outsideStoreX + steps, sceneKerb - figureSize};
    const Point boy{guard.x + figureSize, guard.y};
    const bool midStep = steps % 2 == 1;
    if (guard.x <= policeDoorX)
        screen.place(guard, midStep ? Figure::GuardRightStep : Figure::GuardRight);
    if (boy.x <= policeDoorX)
        screen.place(boy, midStep ? Figure::BoyMarchingStep : Figure::BoyMarching);
}

} // namespace

void printOpening(CharacterScreen& screen, int ticks) {
    printStreet(screen, 5, openingKerb);
    screen.printLarge({5, 1}, U"SHOP", ink::yellow);
    screen.printLarge({17, 1}, U"LIFTER", ink::cyan);
    screen.write({1, 4, screenColumns - 2, 1}, info().tagline, ink::white);
    const bool eggedOn = ticks / 45 % 2 == 1;
    screen.place({18, openingKerb - figureSize}, eggedOn ? Figure::BoyReachingLeft : Figure::BoyStanding);
    screen.place({22, openingKerb - figureSize}, eggedOn ? Figure::FriendCheering : Figure::FriendStanding);
}

void printShutters(CharacterScreen& screen, int ticks) {
    printClosedStreet(screen, ticks * (shutterRows + 1) / shutterTicks);
    placeArrest(screen, 0);
    screen.write(streetCaption, phrase("Shoplifter", "Caught! The shutters come down."), ink::white);
}

void printMarch(CharacterScreen& screen, int ticks) {
    printClosedStreet(screen, shutterRows);
    const int steps = ticks / beatTicks;
    placeArrest(screen, steps);
    if (outsideStoreX + steps > policeDoorX)
        screen.place({policeDoorX, sceneKerb - figureSize}, Figure::BoyBehindBars);
    screen.write(streetCaption, phrase("Shoplifter", "Off to the police station."), ink::white);
}

void printCheering(CharacterScreen& screen, int ticks) {
    printStreet(screen, 2, sceneKerb);
    const int hop = ticks / 18 % 2;
    const int y = sceneKerb - figureSize;
    screen.place({17, y - hop}, hop == 1 ? Figure::BoyCheering : Figure::BoyStanding);
    screen.place({24, y - 1 + hop}, hop == 0 ? Figure::FriendCheering : Figure::FriendStanding);
    screen.printRows({20, y + 1}, {U" $$ ", U"$$$$"});
    for (int note = 0; note < 4; ++note)
        screen.print({17 + 3 * note, y - 4 - (note + hop) % 2}, U"♪");
    screen.write(streetCaption, phrase("Shoplifter", "Hooray! You got away with it."), ink::yellow);
}

} // namespace sortie::shoplifter
