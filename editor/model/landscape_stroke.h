#pragma once

#include "editor/model/landscape.h"
#include "editor/model/stroke.h"

#include <memory>

namespace sortie {

/// Turns a drag into a profile. The level is always shaped anew from what it was at the press,
/// so going back over a stretch corrects it and leaves no trace.
class LandscapeStroke : public Stroke {
public:
    /// `rock` is used for square steps; slopes exist only in ground.
    LandscapeStroke(std::shared_ptr<const Level> original, Surface surface, Glyph rock, const Pointer& start,
                    std::optional<Pointer> joinTo);

    void moveTo(const Pointer& pointer) override;
    Phrase name() const override;
    bool isLive() const override { return true; }
    void apply(LevelEdit& edit) const override;

private:
    void traceStraight();
    void traceFreehand();
    double airAt(PointF point) const;
    int steadied(double air);
    void setSideAhead(int side, int air);
    void setSide(int side, int air);

    std::shared_ptr<const Level> m_original;
    Profile m_profile;
    int m_air = 0;       ///< The height last chosen.
    int m_direction = 0; ///< Of the last step from one column into another.
    int m_leftmost = maxColumns;
    int m_rightmost = 0;
};

} // namespace sortie
