#include "editor/model/landscape.h"

#include <algorithm>
#include <array>
#include <vector>

namespace sortie {
namespace {

/// The rows in play of one column, turned so that the rock being shaped is at the bottom.
using Upright = std::array<Glyph, playRows>;

Upright turned(const Upright& column, Surface surface) {
    Upright result = column;
    if (surface == Surface::Ceiling)
        std::transform(column.rbegin(), column.rend(), result.begin(), flippedVertically);
    return result;
}

Upright uprightColumn(const Level& level, int column, Surface surface) {
    Upright glyphs{};
    for (int row = 0; row < playRows; ++row)
        glyphs[row] = level.at({column, row});
    return turned(glyphs, surface);
}

bool isGroundSlope(Glyph glyph) {
    return glyph == Glyph::Rising || glyph == Glyph::Falling;
}

bool isBlock(Glyph glyph) {
    return solidOf(glyph) == Solid::Full || glyph == Glyph::HalfWall;
}

bool isObject(Glyph glyph) {
    return glyph != Glyph::Sky && roleOf(glyph) != Role::Terrain;
}

/// The first row of the rock that rests on the bottom; playRows if there is none.
int groundTop(const Upright& column) {
    int top = playRows;
    while (top > 0 && isBlock(column[top - 1]))
        --top;
    return top > 0 && isGroundSlope(column[top - 1]) ? top - 1 : top;
}

/// The glyph at the top of that rock.
Glyph faceOf(const Upright& column) {
    const int top = groundTop(column);
    return top < playRows ? column[top] : Glyph::Ground;
}

AirBeside airOver(const Upright& column) {
    const int top = groundTop(column);
    return {top + int{faceOf(column) == Glyph::Rising}, top + int{faceOf(column) == Glyph::Falling}};
}

class Shaper {
public:
    Shaper(const Level& original, const Profile& profile) : m_original(original), m_profile(profile) {}

    Upright column(int index) const { return uprightColumn(m_original, index, m_profile.surface); }

    /// The slopes from one end of the line, nearest first, going right (+1) or left (-1).
    std::vector<AirBeside> flank(int direction) const {
        std::vector<AirBeside> slopes;
        int air = direction > 0 ? m_profile.air.back() : m_profile.air.front();
        int index = (direction > 0 ? m_profile.lastColumn() : m_profile.firstColumn) + direction;
        for (; !m_profile.square && std::ssize(slopes) < Profile::longestFlank && m_original.contains({index, 0});
             index += direction) {
            const Upright glyphs = column(index);
            const AirBeside sides = airOver(glyphs);
            const int nearSide = direction > 0 ? sides.left : sides.right;
            const int farSide = direction > 0 ? sides.right : sides.left;
            const bool building = faceOf(glyphs) != Glyph::Ground && !isGroundSlope(faceOf(glyphs));
            if (air == nearSide || building)
                break;
            const int next = std::clamp(farSide, air - 1, air + 1);
            slopes.push_back(direction > 0 ? AirBeside{air, next} : AirBeside{next, air});
            air = next;
            if (air == farSide)
                break;
        }
        return slopes;
    }

    Upright shaped(int index, AirBeside sides) const {
        const Upright before = column(index);
        const int top = std::min(sides.left, sides.right);
        const int oldTop = groundTop(before) == 0 && isBlock(before[0]) ? roofNear(index) : groundTop(before);
        int firstStanding = oldTop;
        while (firstStanding > 0 && rides(before, firstStanding - 1))
            --firstStanding;

        Upright after = before;
        std::vector<int> displaced;
        for (int row = playRows - 1; row >= std::min(top, firstStanding); --row) {
            if (isObject(before[row]))
                displaced.push_back(row);
            after[row] = row < top ? Glyph::Sky : isBlock(before[row]) ? before[row] : m_profile.rock;
        }
        // A target needs flat ground, so its column keeps a ledge.
        const bool ledge = !displaced.empty() && rides(before, displaced.front());
        if (sides.left != sides.right && !m_profile.square && !ledge)
            after[top] = sides.left > sides.right ? Glyph::Rising : Glyph::Falling;

        int free = top - 1;
        for (const int row : displaced) {
            while (free >= 0 && isObject(after[free]))
                --free;
            // With no air left above the rock it stays, buried, rather than be lost.
            int place = free >= 0 && after[free] == Glyph::Sky ? free : row;
            while (isObject(after[place]))
                place = (place + 1) % playRows;
            after[place] = before[row];
        }
        return after;
    }

private:
    /// Whether the thing in a row is one that this surface holds. What has both floor and ceiling stands on the floor.
    bool rides(const Upright& glyphs, int row) const {
        const Footing footing = infoOf(glyphs[row]).footing;
        if (m_profile.surface == Surface::Skyline)
            return footing == Footing::Ground || footing == Footing::GroundOrCeiling;
        return footing == Footing::Ceiling ||
               (footing == Footing::GroundOrCeiling && row > 0 && !isBlock(glyphs[row - 1]));
    }

    /// In a column of nothing but rock, as much counts as roof as in the nearest column that has air.
    int roofNear(int index) const {
        constexpr int farthest = 40;
        for (int step = 1; step <= 2 * farthest; ++step) {
            const int other = index + (step % 2 == 1 ? -(step + 1) / 2 : step / 2);
            const int air = groundTop(turned(column(other), Surface::Ceiling));
            if (m_original.contains({other, 0}) && air > 0)
                return playRows - air;
        }
        return 0;
    }

    const Level& m_original;
    const Profile& m_profile;
};

} // namespace

AirBeside airAt(const Level& level, int column, Surface surface) {
    return airOver(uprightColumn(level, column, surface));
}

void shapeLandscape(LevelEdit& edit, const Level& original, const Profile& profile, int firstColumn, int lastColumn) {
    const Shaper shaper(original, profile);
    const std::vector<AirBeside> leftFlank = shaper.flank(-1);
    std::vector<AirBeside> line(leftFlank.rbegin(), leftFlank.rend());
    for (std::size_t side = 1; side < profile.air.size(); ++side)
        line.push_back({profile.air[side - 1], profile.air[side]});
    for (const AirBeside sides : shaper.flank(1))
        line.push_back(sides);

    const int lineStart = profile.firstColumn - static_cast<int>(leftFlank.size());
    const Area range = edit.withinReach(Area::ofColumns(firstColumn, lastColumn));
    for (int column = range.left; column <= range.right; ++column) {
        const bool onLine = column >= lineStart && column - lineStart < std::ssize(line);
        const Upright glyphs =
            turned(onLine ? shaper.shaped(column, line[column - lineStart]) : shaper.column(column), profile.surface);
        for (int row = 0; row < playRows; ++row)
            edit.set({column, row}, glyphs[row]);
    }
}

} // namespace sortie
