#include "game/desktop/painter/collage.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sortie {
namespace {

constexpr int stripHeight = 32;

void lay(QPainter& painter, const QRect& area, const Print& print) {
    painter.setOpacity(print.opacity);
    painter.drawImage(area.topLeft(), print.image, area.translated(-print.at));
}

/// In plain fills, since Qt hands a gradient to its thread pool and waits, which is slow on a busy machine.
void lay(QPainter& painter, const QRect& area, const Shade& shade) {
    painter.setOpacity(1);
    const auto fill = [&](int top, int end, Colour colour) {
        painter.fillRect(area.left(), top, area.width(), end - top, QColor::fromRgba(colour));
    };
    int top = area.top();
    Colour colour = shade.at(top);
    for (int y = top + 1; y <= area.bottom() && shade.top != shade.bottom; ++y)
        if (const Colour next = shade.at(y); next != colour)
            fill(std::exchange(top, y), y, std::exchange(colour, next));
    fill(top, area.bottom() + 1, colour);
}

void lay(QPainter& painter, const QRect& area, const Round& round) {
    lay(painter, area, Print{round.imageOf(area), area.topLeft()});
}

/// Whether the patch is opaque, and large enough to be worth cutting out of those under it.
bool hidesMuch(const Patch& patch) {
    constexpr int leastSide = 16;
    if (patch.area.width() < leastSide || patch.area.height() < leastSide)
        return false;
    if (const auto* print = std::get_if<Print>(&patch.ink))
        return print->opacity == 1 && print->image.format() == QImage::Format_RGB32;
    const auto* shade = std::get_if<Shade>(&patch.ink);
    return shade != nullptr && qAlpha(shade->top & shade->bottom) == 255;
}

/// Paints a collage strip by strip.
class StripPainter {
public:
    StripPainter(QPainter& painter, const std::vector<Patch>& patches, const QRect& bounds)
        : m_painter(painter), m_bounds(bounds), m_strips(bounds.height() / stripHeight + 1) {
        for (std::vector<Piece>& strip : m_strips)
            strip.reserve(2 * patches.size() / m_strips.size());
        for (auto patch = patches.rbegin(); patch != patches.rend(); ++patch)
            for (int strip = stripAt(patch->area.top()); strip <= stripAt(patch->area.bottom()); ++strip)
                m_strips[strip].push_back({&*patch, patch->area});
    }

    void paint(const QRect& wanted) {
        const QRect area = wanted & m_bounds;
        for (int strip = stripAt(area.top()); !area.isEmpty() && strip <= stripAt(area.bottom()); ++strip) {
            findPieces(m_strips[strip],
                       area & QRect(area.left(), m_bounds.top() + strip * stripHeight, area.width(), stripHeight));
            for (auto piece = m_pieces.rbegin(); piece != m_pieces.rend(); ++piece)
                std::visit([&](const auto& ink) { lay(m_painter, piece->area, ink); }, piece->patch->ink);
        }
        m_painter.setOpacity(1);
    }

private:
    struct Piece {
        const Patch* patch;
        QRect area;
    };

    int stripAt(int y) const { return (y - m_bounds.top()) / stripHeight; }

    /// What shows of each patch in `area`, front to back.
    void findPieces(const std::vector<Piece>& strip, const QRect& area) {
        constexpr std::size_t mostOpenings = 32;
        m_pieces.clear();
        m_open.assign(1, area);
        for (const Piece& whole : strip) {
            if (overlapOf(whole.area, area).isEmpty())
                continue;
            const std::size_t first = m_pieces.size();
            for (const QRect& open : m_open)
                if (const QRect shown = overlapOf(open, whole.area); !shown.isEmpty())
                    m_pieces.push_back({whole.patch, shown});
            if (m_pieces.size() > first && m_open.size() < mostOpenings && hidesMuch(*whole.patch))
                cover(whole.area);
        }
    }

    /// Rows are split off first, so that what is over a line of tiles stays in one piece.
    void cover(const QRect& area) {
        m_stillOpen.clear();
        for (const QRect& open : m_open) {
            const QRect hole = overlapOf(open, area);
            if (hole.isEmpty()) {
                m_stillOpen.push_back(open);
                continue;
            }
            for (const QRect& rest : {open.adjusted(0, 0, 0, hole.top() - 1 - open.bottom()),
                                      open.adjusted(0, hole.bottom() + 1 - open.top(), 0, 0),
                                      QRect(open.left(), hole.top(), hole.left() - open.left(), hole.height()),
                                      QRect(hole.right() + 1, hole.top(), open.right() - hole.right(), hole.height())})
                if (!rest.isEmpty())
                    m_stillOpen.push_back(rest);
        }
        m_open.swap(m_stillOpen);
    }

    QPainter& m_painter;
    QRect m_bounds;
    std::vector<std::vector<Piece>> m_strips; ///< Each front to back.
    std::vector<Piece> m_pieces;
    std::vector<QRect> m_open;
    std::vector<QRect> m_stillOpen;
};

} // namespace

/// Qt would trace the whole circle again for each strip.
QImage Round::imageOf(const QRect& area) const {
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    const PointF middle{centre.x() - area.left() - 0.5, centre.y() - area.top() - 0.5};
    for (int y = 0; y < area.height(); ++y) {
        auto* line = reinterpret_cast<Colour*>(image.scanLine(y));
        const Colour colour = qPremultiply(shade.at(area.top() + y));
        const double down = y - middle.y;
        const double reach = halfChordOf(outer + 0.5, down);
        const double hole = halfChordOf(inner - 0.5, down);
        for (const auto& [from, to] : {std::pair{-reach, -hole}, {hole, reach}}) {
            const int end = std::min(qCeil(middle.x + to), area.width());
            for (int x = std::max(qCeil(middle.x + from), 0); x < end; ++x) {
                const double distance = std::sqrt((x - middle.x) * (x - middle.x) + down * down);
                const auto within = [&](double radius) { return std::clamp(radius - distance + 0.5, 0.0, 1.0); };
                line[x] = mixed(0, colour, within(outer) - within(inner));
            }
        }
    }
    return image;
}

void Collage::add(Patch patch) {
    if (m_clip)
        patch.area = overlapOf(patch.area, *m_clip);
    if (patch.area.isEmpty())
        return;
    m_bounds |= patch.area;
    m_patches.push_back(std::move(patch));
}

void Collage::clear() {
    m_patches.clear();
    m_clip.reset();
    m_bounds = {};
}

void Collage::paint(QPainter& painter) const {
    StripPainter(painter, m_patches, m_bounds).paint(m_bounds);
}

void Collage::paint(QPainter& painter, const std::vector<QRect>& areas) const {
    StripPainter strips(painter, m_patches, m_bounds);
    for (const QRect& area : areas) {
        // Qt's quick ways of copying need a clip of one rectangle.
        painter.setClipRect(area);
        strips.paint(area);
    }
}

} // namespace sortie
