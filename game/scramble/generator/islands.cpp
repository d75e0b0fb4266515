#include "game/scramble/generator/deck.h"
#include "game/scramble/generator/themes.h"

#include <algorithm>
#include <vector>

namespace sortie::generator {
namespace {

/// Places are from the group's own left edge.
struct Islet {
    Cell topLeft;
    int columns = 0;
    int rows = 0;
};

/// Its last islet ends furthest right. None reaches below row 10, which leaves a lane over the ground.
using Archipelago = std::vector<Islet>;

Archipelago steppingStones(Plot& plot) {
    const bool climbing = plot.random().percent(50);
    const int columns = plot.roll(5, 6);
    Archipelago stones;
    for (int stone = 0; stone < 3; ++stone)
        stones.push_back(
            {{stone * (columns + plot.tuning().breather - 1), climbing ? 8 - 2 * stone : 4 + 2 * stone}, columns, 3});
    return stones;
}

Archipelago continent(Plot& plot) {
    const int columns = plot.roll(12, 17);
    const int top = plot.roll(4, 6);
    return {{{0, top}, columns, plot.tuning().summit / 2 - 1}};
}

Archipelago twoStoreys(Plot& plot) {
    const int columns = plot.roll(8, 11);
    const int shift = plot.roll(3, 6);
    const int first = plot.random().percent(50) ? 3 : 9;
    return {{{0, first}, columns, 2}, {{shift, 12 - first}, columns, 2}};
}

Archipelago boulders(Plot& plot) {
    Archipelago rocks;
    const int count = plot.roll(3, 5);
    for (int rock = 0; rock < count; ++rock) {
        const int top = plot.roll(2, 4) + rock % 2 * 4;
        rocks.push_back({{rock * (plot.tuning().breather + 2), top}, 4, 3});
    }
    return rocks;
}

} // namespace

void buildLowlands(Plot& plot) {
    Profile ground(plainHeight);
    while (ground.width() < plot.width()) {
        ground.slopeTo(1);
        ground.flat(plot.roll(6, 14));
        ground.slopeTo(plainHeight);
        ground.flat(plot.roll(2, 6));
    }
    ground.endAt(plot.width());
    plot.drawGround(ground);
}

void buildIslands(Plot& plot) {
    buildLowlands(plot);
    Deck<Archipelago (*)(Plot&)> groups({steppingStones, continent, twoStoreys, boulders}, 1);
    for (int start = 0; start < plot.width();) {
        const auto makeGroup = groups.deal(plot.random());
        const Archipelago group = makeGroup(plot);
        for (const Islet& islet : group) {
            const int left = start + islet.topLeft.column;
            const int columns = std::min(islet.columns, plot.width() - left);
            if (columns >= 4)
                plot.drawIsland({left, islet.topLeft.row}, columns, islet.rows);
        }
        start += group.back().topLeft.column + group.back().columns + plot.tuning().breather + 1;
    }
}

} // namespace sortie::generator
