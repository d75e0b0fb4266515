#include "editor/model/landscape_stroke.h"

namespace sortie {
namespace {

int wholeRows(double air) {
    return std::clamp(static_cast<int>(std::lround(air)), 0, playRows);
}

} // namespace

LandscapeStroke::LandscapeStroke(std::shared_ptr<const Level> original, Surface surface, Glyph rock,
                                 const Pointer& start, std::optional<Pointer> joinTo)
    : Stroke(start, joinTo), m_original(std::move(original)),
      m_profile{surface, start.plain, start.plain ? rock : Glyph::Ground}, m_air(wholeRows(airAt(start.at))) {
    traceStraight();
}

void LandscapeStroke::moveTo(const Pointer& pointer) {
    Stroke::moveTo(pointer);
    if (start().straight)
        traceStraight();
    else
        traceFreehand();
}

Phrase LandscapeStroke::name() const {
    return m_profile.surface == Surface::Skyline ? phrase("Edit", "Draw skyline") : phrase("Edit", "Draw ceiling");
}

void LandscapeStroke::apply(LevelEdit& edit) const {
    shapeLandscape(edit, *m_original, m_profile, m_leftmost - Profile::longestFlank,
                   m_rightmost + Profile::longestFlank);
}

void LandscapeStroke::traceStraight() {
    const bool rightward = start().at.x <= current().at.x;
    const int leftAir = wholeRows(airAt((rightward ? start() : current()).at));
    const int rightAir = wholeRows(airAt((rightward ? current() : start()).at));
    const Area columns = dragged();
    m_profile.firstColumn = columns.left;
    m_profile.air.clear();
    for (int step = 0; step <= columns.columns(); ++step)
        setSide(columns.left + step, wholeRows(leftAir + 1.0 * (rightAir - leftAir) * step / columns.columns()));
}

void LandscapeStroke::traceFreehand() {
    const PointF from = previous().at;
    const PointF to = current().at;
    const int target = current().cell().column;
    for (int column = previous().cell().column; column != target; column += m_direction) {
        m_direction = target > column ? 1 : -1;
        const int side = m_direction > 0 ? column + 1 : column;
        setSideAhead(side, steadied(std::lerp(airAt(from), airAt(to), (side - from.x) / (to.x - from.x))));
    }
    // The side ahead follows the pointer until it is crossed.
    const int air = steadied(airAt(to));
    if (m_direction == 0)
        m_profile.air = {air, air};
    else
        setSideAhead(m_direction > 0 ? target + 1 : target, air);
}

double LandscapeStroke::airAt(PointF point) const {
    // The surface leans a little to the air, so that a pointer in the middle of a cell makes that cell rock.
    return (m_profile.surface == Surface::Skyline ? point.y : playRows - point.y) - 0.25;
}

int LandscapeStroke::steadied(double air) {
    // A hand that wavers between two rows draws a flat, not a saw.
    if (std::abs(air - m_air) > 0.68)
        m_air = wholeRows(air);
    return m_air;
}

void LandscapeStroke::setSideAhead(int side, int air) {
    // A little steeper than a slope is still meant as a slope, which catches up later. Any steeper is a cliff.
    const int behind = m_profile.air[side - m_direction - m_profile.firstColumn];
    setSide(side, !m_profile.square && std::abs(air - behind) == 2 ? (air + behind) / 2 : air);
}

/// The side must be in the profile or next to it.
void LandscapeStroke::setSide(int side, int air) {
    if (side < m_profile.firstColumn) {
        m_profile.air.push_front(air);
        m_profile.firstColumn = side;
    } else if (side - m_profile.firstColumn == std::ssize(m_profile.air)) {
        m_profile.air.push_back(air);
    } else {
        m_profile.air[side - m_profile.firstColumn] = air;
    }
    m_leftmost = std::min(m_leftmost, side);
    m_rightmost = std::max(m_rightmost, side);
}

} // namespace sortie
