#include "game/scramble/generator/deck.h"
#include "game/scramble/generator/themes.h"

#include <algorithm>

namespace sortie::generator {
namespace {

/// Puts up buildings from left to right, and none past its end.
class Street {
public:
    Street(Plot& plot, int first, int end) : m_plot(&plot), m_column(first), m_end(end) {
        plot.fill({first, playRows - plainHeight}, end - first, plainHeight, Glyph::Wall);
    }

    int column() const { return m_column; }
    bool finished() const { return m_column >= m_end; }
    int summit() const { return m_plot->summitAt(m_column); }

    void square(int columns) { m_column += columns; }
    void block(int columns, int height) {
        m_plot->fill({m_column, playRows - height}, std::min(columns, m_end - m_column), height, Glyph::Wall);
        m_column += columns;
    }
    /// A block with open storeys under its roof: in bands if its width is even, else in bays.
    void tower(int columns, int height) {
        const int left = m_column;
        const int built = std::min(columns, m_end - left);
        block(columns, built < 3 ? plainHeight : height);
        for (int bay = 1; bay < built - 1; bay += 1 + built % 2)
            m_plot->fill({left + bay, playRows - height + 1}, 1, std::min(height - 1 - plainHeight, 2),
                         Glyph::HalfWall);
    }
    /// A tower of five columns or more whose top storey is the sign.
    void pigeonTower(int columns, int height) {
        const int middle = m_column + columns / 2;
        tower(columns, height - 1);
        if (m_column > m_end)
            return;
        m_plot->fill({middle - 1, playRows - height}, 3, 1, Glyph::Wall);
        m_plot->set({middle, playRows - height}, Glyph::Pigeon);
    }

private:
    Plot* m_plot;
    int m_column;
    int m_end;
};

using District = void (*)(Plot&, Street&);

void downtown(Plot& plot, Street& street) {
    const int summit = street.summit();
    for (const int lower : {4, 2, 0, 3}) {
        const int height = std::max(summit - lower, 4);
        street.tower(plot.roll(3, 5), height);
        street.block(plot.roll(1, 3), std::max(height - 3, 3));
    }
}

void twinTowers(Plot& plot, Street& street) {
    const int summit = street.summit();
    const int columns = plot.roll(3, 5);
    street.tower(columns, summit);
    street.block(plot.roll(5, 7), summit - 3);
    street.tower(columns, summit);
}

void ziggurat(Plot& plot, Street& street) {
    const int summit = street.summit();
    const int tread = plot.roll(2, 3);
    const int lowest = 4 - summit % 2;
    for (int height = lowest; height < summit; height += 2)
        street.block(tread, height);
    street.tower(5, summit);
    for (int height = summit - 2; height >= lowest; height -= 2)
        street.block(tread, height);
}

void terracedHouses(Plot& plot, Street& street) {
    const int height = plot.roll(4, 5);
    const int columns = plot.roll(3, 4);
    for (int house = plot.roll(3, 4); house > 0; --house) {
        street.tower(columns, height + house % 2);
        street.square(1);
    }
}

void departmentStore(Plot& plot, Street& street) {
    const int summit = street.summit();
    const int wing = plot.roll(2, 3) * 2;
    street.tower(wing, summit - 3);
    street.pigeonTower(7, summit);
    street.tower(wing, summit - 3);
}

void factory(Plot& plot, Street& street) {
    for (int shed = plot.roll(2, 3); shed > 0; --shed) {
        street.tower(6, 4);
        street.block(1, street.summit() - shed + 1);
    }
    street.block(3, 3);
}

void battlements(Plot& plot, Street& street) {
    const int height = street.summit() - plot.roll(1, 3);
    street.block(3, (height + plainHeight) / 2);
    for (int merlon = plot.roll(2, 3); merlon > 0; --merlon) {
        street.block(2, height + 1);
        street.block(3, height);
    }
    street.block(2, height + 1);
}

/// A square with a tower that hangs over its middle, so that the ship has to come down between two districts.
void coveredSquare(Plot& plot, Street& street) {
    const int side = plot.tuning().shaftWidth + 2;
    const int rows = playRows - plainHeight - plot.tuning().caveHeight;
    street.square(side);
    if (street.column() + 3 + side <= plot.width()) {
        plot.fill({street.column(), 0}, 3, rows, Glyph::Wall);
        plot.set({street.column() + 1, rows - 2}, Glyph::HalfWall);
    }
    street.square(3 + side);
}

void openSquare(Plot& plot, Street& street) {
    street.square(plot.tuning().breather + plot.roll(1, 3));
}

void buildDistricts(Plot& plot, int end, Deck<District> districts, District between) {
    Street street(plot, 0, end);
    while (!street.finished()) {
        const District district = districts.deal(plot.random());
        district(plot, street);
        between(plot, street);
    }
}

void buildDefences(Plot& plot, int end) {
    buildDistricts(plot, end, Deck<District>({battlements, ziggurat, twinTowers}, 0), openSquare);
}

/// On the ground, on a plinth, or under a roof where only a shot can reach it.
void placeBase(Plot& plot, int column) {
    const int kind = plot.roll(0, plot.tuning().bunkers ? 2 : 1);
    const int plinth = kind == 1 ? 2 : 0;
    const int row = playRows - plainHeight - plinth - 1;
    plot.fill({column - 1, row + 1}, 3, plinth, Glyph::Wall);
    plot.set({column, row}, Glyph::Base);
    if (kind == 2)
        plot.fill({column - 2, row - 3}, 4, 1, Glyph::Wall);
}

} // namespace

void buildCity(Plot& plot) {
    const bool underground = plot.random().percent(40);
    if (underground)
        plot.fill({0, 0}, plot.width(), 1, Glyph::Wall);
    buildDistricts(plot, plot.width(),
                   Deck<District>({downtown, downtown, twinTowers, terracedHouses, departmentStore, factory}),
                   underground ? coveredSquare : openSquare);
}

void buildRamparts(Plot& plot) {
    buildDefences(plot, plot.width());
}

void buildFortress(Plot& plot) {
    // Long enough for a bomb, which drifts forward, to clear the gate tower and still hit the base.
    const int yard = 7 + plot.tuning().breather / 2;
    const int keep = 5;
    const int pastKeep = std::min((plot.width() - minFortressWidth) / 4, 8);
    const int yardStart = plot.width() - pastKeep - keep - yard;
    const int gateStart = std::max(yardStart - 4, 0);
    buildDefences(plot, gateStart);

    Street street(plot, gateStart, plot.width());
    street.tower(yardStart - gateStart, plot.tuning().summit - 3);
    street.square(yard);
    placeBase(plot, street.column() - 2);
    street.pigeonTower(keep, plot.tuning().summit - 1);
}

} // namespace sortie::generator
