#include "game/scramble/generator/deck.h"
#include "game/scramble/generator/themes.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace sortie::generator {
namespace {

/// Regaining full speed takes six and a half columns, and without it there is no falling back in the next shaft.
constexpr int runUp = 7;

/// Cuts corridors and shafts through a plot that is solid, from left to right.
class Digger {
public:
    explicit Digger(Plot& plot) : m_plot(&plot), m_top(markerRow - height() / 2 + 1) {}

    int top() const { return m_top; }
    int height() const { return m_plot->tuning().tunnelHeight; }
    int lowestTop() const { return playRows - 1 - height(); }
    bool inUpperHalf() const { return 2 * m_top <= lowestTop(); }
    int columnsLeft() const { return m_plot->width() - m_column; }

    /// Clears the rows from `first` up to `end` for some columns, and moves on.
    void cut(int first, int end, int columns) {
        m_plot->fill({m_column, first}, columns, end - first, Glyph::Sky);
        m_column += columns;
    }
    int rollCorridorLength() { return runUp + m_plot->roll(0, m_plot->tuning().breather); }
    void corridor(int columns) { cut(m_top, m_top + height(), columns); }
    /// A shaft from the corridor to one whose ceiling is at `top`.
    void shaftTo(int top) {
        cut(std::min(top, m_top), std::max(top, m_top) + height(), m_plot->tuning().shaftWidth);
        m_top = top;
    }
    void turnTo(int top) {
        shaftTo(std::clamp(top, 1, lowestTop()));
        corridor(rollCorridorLength());
    }
    /// Cuts a second corridor beside the one to come.
    void branch(int top, int columns) { m_plot->fill({m_column, top}, columns, height(), Glyph::Sky); }

private:
    Plot* m_plot;
    int m_column = 0;
    int m_top;
};

void switchbacks(Plot& plot, Digger& digger) {
    for (int turn = plot.roll(2, 3); turn > 0; --turn) {
        const int margin = plot.roll(0, 2);
        digger.turnTo(digger.inUpperHalf() ? digger.lowestTop() - margin : 1 + margin);
    }
}

void staircase(Plot& plot, Digger& digger) {
    const int goal = digger.inUpperHalf() ? digger.lowestTop() : 1;
    const int step = plot.roll(2, 3);
    while (std::abs(goal - digger.top()) >= step) {
        digger.shaftTo(std::clamp(goal, digger.top() - step, digger.top() + step));
        digger.corridor(3);
    }
    digger.corridor(runUp - 3);
}

void twoWays(Plot& plot, Digger& digger) {
    const bool fromAbove = digger.inUpperHalf();
    const int other = digger.top();
    const int opposite = fromAbove ? digger.lowestTop() : 1;
    if (std::abs(opposite - other) <= digger.height()) {
        digger.turnTo(opposite);
        return;
    }
    digger.shaftTo(opposite);
    const int columns = digger.rollCorridorLength() + 3;
    digger.branch(other, columns);
    digger.corridor(columns);
    digger.branch(other, plot.tuning().shaftWidth);
    digger.turnTo(other);
}

/// A tall room with walls from the floor and the ceiling in turn.
void baffleRoom(Plot& plot, Digger& digger) {
    const int first = std::clamp(digger.top() - 3, 1, digger.lowestTop() - 5);
    const int end = std::max(first + 5, digger.top()) + digger.height();
    const int bay = plot.tuning().shaftWidth + 1;
    bool hanging = plot.random().percent(50);
    for (int wall = plot.roll(2, 4); wall > 0; --wall) {
        digger.cut(first, end, bay);
        const int gap = digger.height() + 1;
        digger.cut(hanging ? end - gap : first, hanging ? end : first + gap, 1);
        hanging = !hanging;
    }
    digger.cut(first, end, bay);
    digger.corridor(runUp);
}

/// Turns the outer corners of rock into slopes.
void bevelCorners(Plot& plot) {
    std::vector<std::pair<Cell, Glyph>> bevels;
    for (int column = 0; column < plot.width(); ++column) {
        for (int row = 1; row < playRows - 1; ++row) {
            const auto open = [&](int right, int down) { return plot.at({column + right, row + down}) == Glyph::Sky; };
            if (open(0, 0) || open(-1, 0) == open(1, 0) || open(0, -1) == open(0, 1))
                continue;
            const Glyph slope = open(-1, 0) ? Glyph::Rising : Glyph::Falling;
            bevels.emplace_back(Cell{column, row}, open(0, -1) ? slope : flippedVertically(slope));
        }
    }
    for (const auto& [cell, slope] : bevels)
        plot.set(cell, slope);
}

} // namespace

void buildTunnels(Plot& plot) {
    const bool natural = plot.random().percent(50);
    plot.fill({0, 0}, plot.width(), playRows, natural ? Glyph::Ground : Glyph::Wall);

    Digger digger(plot);
    for (const int flare : {3, 1})
        digger.cut(std::max(digger.top() - flare, 1), digger.top() + digger.height() + flare, 2);
    digger.corridor(runUp);
    // Every cut joins the last one, so the tunnel is open wherever the plot happens to end.
    Deck<void (*)(Plot&, Digger&)> sections({switchbacks, switchbacks, staircase, twoWays, baffleRoom}, 1);
    while (digger.columnsLeft() > 0) {
        const auto section = sections.deal(plot.random());
        section(plot, digger);
    }
    // Without a mouth, the next stage's ground would narrow a corridor that ends lower than it.
    constexpr int mouth = 3;
    plot.fill({plot.width() - mouth, 1}, mouth, playRows - plainHeight - 1, Glyph::Sky);
    if (natural)
        bevelCorners(plot);
}

} // namespace sortie::generator
