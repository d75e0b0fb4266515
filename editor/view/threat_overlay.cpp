#include "editor/view/threat_overlay.h"

#include "game/scramble/level/terrain.h"
#include "game/scramble/rules/flagship.h"
#include "game/scramble/scenery/flagship_shapes.h"
#include "game/scramble/scenery/screen.h"

#include <QPainter>

#include <algorithm>

namespace sortie {
namespace {

/// It runs into the first rock, which is painted over it.
Fill beamFrom(const Level& level, Cell gate) {
    const int way = isInverted(level, gate) ? 1 : -1;
    Cell end{gate.column, gate.row + way};
    while (end.row > 0 && end.row < playRows - 1 && solidOf(level.at(end)) == Solid::None)
        end.row += way;
    const int from = cornerOf(gate).y + cellHeight / 2;
    const int to = std::clamp(cornerOf(end).y + (way > 0 ? cellHeight : 0), 0, playRows * cellHeight);
    const Box beam{cornerOf(gate).x + (cellWidth - scramble::beamWidth) / 2, std::min(from, to), scramble::beamWidth,
                   std::abs(to - from)};
    return {exact(beam), withOpacity(scramble::harmColour, 0.5)};
}

/// A bracket along the top of the level, with its caption kept in view.
void drawFightStretch(Picture& picture, Cell flagship, const LevelView& view) {
    const double pixel = 1 / view.scale;
    const double left = cornerOf(flagship).x;
    const double right = left + scramble::flagshipColumns * cellWidth;
    const double from = std::max(left, (view.area.left() - view.origin.x()) * pixel);
    const double to = std::min(right, (view.area.right() + 1 - view.origin.x()) * pixel);
    const Colour colour = withOpacity(scramble::goldColour, 0.7);
    picture.add(Fill{{from, 0, to - from, std::max(3.0, 2 * pixel)}, colour});
    for (const double x : {left, right})
        picture.add(Fill{{x - pixel, 0, 2 * pixel, cellHeight}, colour});
    if (to - from > 6 * cellWidth)
        picture.add(Label{phrase("Editor", "Flagship fight"), {from + 8, 16}, 13, colour, Align::Left});
}

} // namespace

void ThreatOverlay::paintBehind(QPainter& painter, const LevelView& view) {
    const Level& level = m_toolbox.document().level();
    if (!level.settings.wide)
        return;
    Picture picture;
    Area{view.firstColumn(), 0, view.lastColumn(), playRows - 1}.forEach([&](Cell cell) {
        if (level.at(cell) == Glyph::Gate)
            picture.add(beamFrom(level, cell));
    });
    m_painter.paint(painter, picture, view.origin, view.scale);
}

void ThreatOverlay::paint(QPainter& painter, const LevelView& view) {
    const Level& level = m_toolbox.document().level();
    if (!level.settings.wide)
        return;
    Picture picture;
    const auto drawFlagship = [&](Cell cell) {
        drawFightStretch(picture, cell, view);
        scramble::drawFlagshipGhost(picture, cornerOf(cell));
    };
    // One for each length of a hull, which keeps a level that is filled with them quick.
    const int hullColumns = scramble::kindOf(Glyph::Flagship).box.width / cellWidth + 1;
    int nextFree = 0;
    Area{view.firstColumn() - scramble::flagshipColumns + 1, 0, view.lastColumn(), playRows - 1}.forEach(
        [&](Cell cell) {
            if (cell.column >= nextFree && level.at(cell) == Glyph::Flagship) {
                drawFlagship(cell);
                nextFree = cell.column + hullColumns;
            }
        });
    if (m_toolbox.usesGlyph() && m_toolbox.glyph() == Glyph::Flagship && m_toolbox.preview() &&
        level.at(m_toolbox.cell()) != Glyph::Flagship)
        drawFlagship(m_toolbox.cell());
    m_painter.paint(painter, picture, view.origin, view.scale);
}

} // namespace sortie
