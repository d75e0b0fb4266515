#include "game/small_games/shoplifter/character_screen.h"
#include "game/small_games/shoplifter/shoplifter.h"
#include "game/small_games/shoplifter/street_scenes.h"

#include <utility>

namespace sortie::shoplifter {
namespace {

constexpr int lowSeconds = 30;

/// The store lies under the score line.
Point onScreen(Point cell) {
    return {cell.x, cell.y + 1};
}

void printScoreLine(CharacterScreen& screen, const Shoplifter& game, int bestScore) {
    screen.write({0, 0, 4, 1}, phrase("Shoplifter", "SCORE"), ink::cyan, Align::Right);
    screen.printNumber({5, 0}, game.score(), 6, ink::white);
    if (bestScore > 0) {
        screen.write({14, 0, 4, 1}, phrase("Shoplifter", "BEST"), ink::cyan, Align::Right);
        screen.printNumber({19, 0}, bestScore, 6, ink::grey);
    }
    const int seconds = game.visit().secondsLeft();
    screen.write({30, 0, 5, 1}, phrase("Shoplifter", "TIME"), ink::cyan, Align::Right);
    screen.printNumber({36, 0}, seconds, 3, seconds < lowSeconds ? ink::red : ink::white);
    if (seconds < lowSeconds)
        screen.print({39, 0}, U"!", ink::red);
}

/// Only the goods left of `stockedColumns` show.
void printStore(CharacterScreen& screen, const Goods& goods, int stockedColumns = storeWidth) {
    screen.fill({0, 1, storeWidth, 2}, U'#');
    for (int x = 2; x < storeWidth; x += aisleSpacing)
        screen.print({x, 2}, U"++++");
    screen.fill({0, screenRows - 1, storeWidth, 1}, U'#');
    for (int y = 2; y < storeHeight - 1; ++y) {
        for (int x = 0; x < storeWidth; ++x) {
            const Point cell{x, y};
            if (isDisplay(cell))
                screen.print(onScreen(cell), goods.has(cell) && x < stockedColumns ? U"$" : U"■");
            else if (isShelfWall(cell))
                screen.print(onScreen(cell), U"▤");
            else if ((x + y) % 2 == 0)
                screen.print(onScreen(cell), U".");
        }
    }
}

/// Lights the aisle that the guard is in line with.
void printGaze(CharacterScreen& screen, int guardX, Colour colour) {
    if (facesAisle(guardX))
        screen.fill({guardX - guardX % aisleSpacing + 2, 6, 4, 17}, U':', colour);
}

void printNotice(CharacterScreen& screen, Phrase text, Colour colour) {
    screen.write({9, screenRows - 1, storeWidth - 18, 1}, std::move(text), colour);
}

void placeBoy(CharacterScreen& screen, const Boy& boy) {
    const Figure walking = (boy.at.x + boy.at.y) % 2 == 0 ? Figure::BoyStanding : Figure::BoyStepping;
    const Figure reaching = boy.armSide < 0 ? Figure::BoyReachingLeft : Figure::BoyReachingRight;
    screen.place(onScreen(boy.at), boy.armTicksLeft > 0 ? reaching : walking);
}

void printStealing(CharacterScreen& screen, const Visit& visit, int stockedColumns = storeWidth) {
    printStore(screen, visit.goods, stockedColumns);
    const Guard& guard = visit.guard;
    printGaze(screen, guard.at.x, ink::olive);
    const bool midStep = guard.at.x % 2 == 1;
    const Figure left = midStep ? Figure::GuardLeftStep : Figure::GuardLeft;
    const Figure right = midStep ? Figure::GuardRightStep : Figure::GuardRight;
    screen.place(onScreen(guard.at), guard.facing < 0 ? left : right);
    placeBoy(screen, visit.boy);
}

void printSeen(CharacterScreen& screen, const Visit& visit, bool shouting) {
    printStore(screen, visit.goods);
    printGaze(screen, visit.guard.at.x, 0xff8a2c2c);
    const Point guard = onScreen(visit.guard.at);
    screen.print({guard.x, guard.y - 1}, shouting ? U"   " : U"!!!", ink::red);
    const Figure coming = guard.y % 2 == 0 ? Figure::GuardComing : Figure::GuardComingStep;
    screen.place(guard, shouting ? Figure::GuardShouting : coming);
    screen.place(onScreen(visit.boy.at), Figure::BoyStartled);
    if (shouting)
        screen.write({guard.x, guard.y - 1, figureSize, 1}, phrase("Shoplifter", "HEY!"), ink::white);
    else if (visit.halfSecondsLeft == 0)
        printNotice(screen, phrase("Shoplifter", "Time is up!"), ink::white);
    else
        printNotice(screen, phrase("Shoplifter", "The guard has seen you!"), ink::white);
}

void printBonus(CharacterScreen& screen, const Visit& visit) {
    printStore(screen, visit.goods);
    screen.fill({9, 6, 22, 13}, U'$');
    screen.fill({10, 7, 20, 11}, U' ');
    screen.write({11, 8, 18, 1}, phrase("Shoplifter", "You took everything!"), ink::yellow);
    screen.place({18, 10}, Figure::BoyCheering);
    screen.write({11, 14, 18, 1}, phrase("Shoplifter", "Time bonus"), ink::cyan);
    screen.printNumber({12, 16}, visit.secondsLeft(), 3, ink::white);
    screen.print({15, 16}, U" × 50 = ");
    screen.printNumber({23, 16}, visit.bonus(), 5, ink::yellow);
}

} // namespace

void drawScene(const Shoplifter& game, Picture& picture) {
    CharacterScreen screen;
    const int ticks = game.phaseTicks();
    switch (game.phase()) {
    case Phase::Stealing:
        printStealing(screen, game.visit());
        break;
    case Phase::Seen:
    case Phase::Shouting:
        printSeen(screen, game.visit(), game.phase() == Phase::Shouting);
        break;
    case Phase::Shutters:
        printShutters(screen, ticks);
        break;
    case Phase::March:
        printMarch(screen, ticks);
        break;
    case Phase::Over:
        printMarch(screen, marchTicks);
        break;
    case Phase::Bonus:
        printBonus(screen, game.visit());
        break;
    case Phase::Cheering:
        printCheering(screen, ticks);
        break;
    case Phase::Restocking:
        printStealing(screen, game.visit(), ticks * storeWidth / restockTicks);
        printNotice(screen, phrase("Shoplifter", "The shelves are full again. Get ready!"), ink::yellow);
        break;
    }
    printScoreLine(screen, game, picture.bestScore);
    screen.show(picture);
}

void drawTitle(Picture& picture, int tick) {
    CharacterScreen screen;
    printOpening(screen, tick);
    screen.show(picture);
}

} // namespace sortie::shoplifter
