#include "game/scramble/generator/deck.h"
#include "game/scramble/generator/themes.h"

#include <algorithm>
#include <vector>

namespace sortie::generator {
namespace {

constexpr int boulderWidth = 10;

/// The ceiling is only a wish: it is raised afterwards wherever it would leave too little room.
struct Cave {
    Profile ground{plainHeight};
    Profile ceiling{0};
    std::vector<int> boulders; ///< The first column of each.

    void evenUp() {
        ground.flat(ceiling.width() - ground.width());
        ceiling.flat(ground.width() - ceiling.width());
    }
};

/// The thickest that ground or ceiling can be when the other is one row.
int thickestRock(const Plot& plot) {
    return playRows - 1 - plot.tuning().caveHeight;
}

void windingPassage(Plot& plot, Cave& cave) {
    cave.ceiling.cliffTo(playRows);
    for (int bend = plot.roll(1, 2); bend > 0; --bend) {
        cave.ground.slopeTo(thickestRock(plot) - plot.roll(0, 2));
        cave.ground.flat(plot.roll(2, 5));
        cave.ground.slopeTo(plot.roll(1, 2));
        cave.ground.flat(plot.roll(5, 8));
    }
}

void stalactiteHall(Plot& plot, Cave& cave) {
    cave.ground.slopeTo(plot.roll(1, 2));
    cave.ceiling.cliffTo(1);
    const int longest = std::min(thickestRock(plot), 7);
    for (const int shorter : {3, 2, 0}) {
        cave.ceiling.slopeTo(longest - shorter);
        cave.ceiling.slopeTo(std::max(longest - 4, 1));
    }
}

void jaws(Plot& plot, Cave& cave) {
    const int tooth = std::min(thickestRock(plot) / 2 + 2, thickestRock(plot));
    const int gum = std::max(tooth - 4, 1);
    cave.ceiling.cliffTo(gum);
    cave.ground.slopeTo(gum);
    for (int pair = plot.roll(1, 2); pair > 0; --pair) {
        for (Profile* jaw : {&cave.ground, &cave.ceiling}) {
            cave.evenUp();
            jaw->slopeTo(tooth + 1);
            jaw->slopeTo(gum);
        }
    }
}

void crawlway(Plot& plot, Cave& cave) {
    cave.ceiling.cliffTo(playRows);
    cave.ground.terraceTo(plot.roll(2, thickestRock(plot) - 1), 2, 3);
    cave.ground.flat(plot.roll(7, 12));
}

void boulderHall(Plot& plot, Cave& cave) {
    cave.ceiling.cliffTo(1);
    cave.ground.slopeTo(1);
    cave.ground.flat(plot.tuning().breather + 2);
    cave.boulders.push_back(cave.ground.width());
    cave.ground.flat(boulderWidth + plot.tuning().breather + 2);
}

void keepHeadroom(Cave& cave, int rows) {
    const int width = cave.ground.width();
    for (int edge = 0; edge <= width; ++edge) {
        // The ship is longer than a column, so a slope needs more room than level ground.
        const int ground = std::max(
            {cave.ground.at(std::max(edge - 1, 0)), cave.ground.at(edge), cave.ground.at(std::min(edge + 1, width))});
        cave.ceiling.limit(edge, std::max(playRows - rows - ground, 1));
    }
    cave.ceiling.wearDown();
}

} // namespace

void buildCaves(Plot& plot) {
    Deck<void (*)(Plot&, Cave&)> chambers({windingPassage, stalactiteHall, jaws, crawlway, boulderHall}, 1);
    Cave cave;
    while (cave.ground.width() < plot.width()) {
        const auto chamber = chambers.deal(plot.random());
        chamber(plot, cave);
        cave.evenUp();
    }
    cave.ground.endAt(plot.width());
    cave.ceiling.endAt(plot.width());
    keepHeadroom(cave, plot.tuning().caveHeight);
    plot.drawGround(cave.ground);
    plot.drawCeiling(cave.ceiling);

    const int boulderRows = std::max(thickestRock(plot) / 2, 2);
    for (const int column : cave.boulders)
        if (column + boulderWidth <= plot.width())
            plot.drawIsland({column, playRows / 2 - boulderRows / 2}, boulderWidth, boulderRows);
}

} // namespace sortie::generator
