#include "editor/model/landscape.h"
#include "editor/model/tools/tool.h"

namespace sortie {
namespace {

int wholeRows(double air) {
    return std::clamp(static_cast<int>(std::lround(air)), 0, playRows);
}

/// Turns a drag into a profile. The level is always shaped anew from what it was at the press,
/// so going back over a stretch corrects it and leaves no trace.
class LandscapeStroke : public Stroke {
public:
    LandscapeStroke(const Press& press, Surface surface)
        : Stroke(press), m_original(press.document.snapshot()), m_profile{surface, start().plain},
          m_air(wholeRows(airAt(start().at))) {
        // Slopes exist only in ground.
        if (m_profile.square && press.glyph == Glyph::Wall)
            m_profile.rock = Glyph::Wall;
        traceStraight();
    }

    void moveTo(const Pointer& pointer) override {
        Stroke::moveTo(pointer);
        start().straight ? traceStraight() : traceFreehand();
    }
    Phrase name() const override {
        return m_profile.surface == Surface::Skyline ? phrase("Edit", "Draw skyline") : phrase("Edit", "Draw ceiling");
    }
    Timing timing() const override { return Timing::OnEveryMove; }
    void apply(LevelEdit& edit) const override {
        shapeLandscape(edit, *m_original, m_profile, m_leftmost - Profile::longestFlank,
                       m_rightmost + Profile::longestFlank);
    }

private:
    void traceStraight() {
        const bool rightward = lineStart().at.x <= current().at.x;
        const int leftAir = wholeRows(airAt((rightward ? lineStart() : current()).at));
        const int rightAir = wholeRows(airAt((rightward ? current() : lineStart()).at));
        const Area columns = Area::between(lineStart().cell(), current().cell());
        m_profile.firstColumn = columns.left;
        m_profile.air.clear();
        for (int step = 0; step <= columns.columns(); ++step)
            setSide(columns.left + step, wholeRows(leftAir + 1.0 * (rightAir - leftAir) * step / columns.columns()));
    }

    void traceFreehand() {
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

    double airAt(PointF point) const {
        // The surface leans a little to the air, so that a pointer in the middle of a cell makes that cell rock.
        return (m_profile.surface == Surface::Skyline ? point.y : playRows - point.y) - 0.25;
    }

    int steadied(double air) {
        // A hand that wavers between two rows draws a flat, not a saw.
        if (std::abs(air - m_air) > 0.68)
            m_air = wholeRows(air);
        return m_air;
    }

    void setSideAhead(int side, int air) {
        // A little steeper than a slope is still meant as a slope, which catches up later. Any steeper is a cliff.
        const int behind = m_profile.air[side - m_direction - m_profile.firstColumn];
        setSide(side, !m_profile.square && std::abs(air - behind) == 2 ? (air + behind) / 2 : air);
    }

    /// The side must be in the profile or next to it.
    void setSide(int side, int air) {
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

    std::shared_ptr<const Level> m_original;
    Profile m_profile;
    int m_air = 0;       ///< The height last chosen.
    int m_direction = 0; ///< Of the last step from one column into another.
    int m_leftmost = maxColumns;
    int m_rightmost = 0;
};

Phrase skylineHint(Glyph glyph) {
    if (glyph == Glyph::Wall)
        return phrase("Tool", "Drag to draw the ground. Shift draws straight; Ctrl raises buildings.");
    return phrase("Tool", "Drag to draw the ground. Shift draws straight; Ctrl makes square steps.");
}

Phrase ceilingHint(Glyph) {
    return phrase("Tool", "Drag to draw the roof of a cave. Shift draws straight; Ctrl makes square steps.");
}

} // namespace

const Tool Tool::Skyline{Holds::Nothing,
                         beginStroke<LandscapeStroke, Surface::Skyline>,
                         skylineHint,
                         "skyline",
                         'T',
                         phrase("Tool", "Skyline Brush")};
const Tool Tool::Ceiling{Holds::Nothing,
                         beginStroke<LandscapeStroke, Surface::Ceiling>,
                         ceilingHint,
                         "ceiling",
                         'C',
                         phrase("Tool", "Ceiling Brush")};

} // namespace sortie
