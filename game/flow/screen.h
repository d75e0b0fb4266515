#pragma once

#include "game/flow/flow.h"
#include "game/flow/pixel_grid.h"

namespace sortie {

/// Fits a flow's game and its on-screen buttons into a view, and takes the mouse and fingers to them.
/// Places are in the view's units.
class Screen {
public:
    explicit Screen(Flow& flow) : m_flow(flow) {}

    /// Also to be called when the flow's state has changed.
    void layOut(PointF viewSize);
    /// They show only during live play, and unasked once the screen has been touched.
    void setButtonsWanted(bool wanted);

    const BoxF& gameArea() const { return m_gameArea; }
    double scale() const { return m_scale; }
    /// Empty if there is no such button.
    BoxF areaOf(Command command) const;
    void drawMargins(Picture& picture) const;

    /// Paints shapes, inside a box of pixels.
    using Painter = std::function<void(const std::vector<Shape>&, PixelGrid, const Box& clip)>;
    /// The whole view, back to front, at `ratio` pixels for each of its units.
    void paint(const Painter& painter, double ratio) const;

    void mouse(PointF place, bool down, bool begins);
    void fingerDown(int id, PointF place, PointF moved, bool begins);

private:
    struct Spot {
        Command command;
        Phrase caption;
        BoxF area;
    };

    bool isUpright() const { return m_size.y > 1.4 * m_size.x; }
    /// Too narrow to read the whole picture, as an upright phone is for a wide game.
    bool isCramped() const;
    BoxF roomFor(const GameInfo& game) const;
    void placeButtons(const GameInfo& game);
    void drawButtons(Picture& picture) const;
    std::optional<Command> commandAt(PointF place) const;
    /// False if the place is on no button.
    bool pressButton(Device device, int id, PointF place, bool begins);
    PointF toGame(PointF place) const {
        return {(place.x - m_gameArea.x) / m_scale, (place.y - m_gameArea.y) / m_scale};
    }
    bool pointerSteers() const { return m_flow.state().isLive() && m_flow.state().game->usesPointer; }

    Flow& m_flow;
    PointF m_size;
    PointF m_mousePlace;
    BoxF m_gameArea;
    double m_scale = 1;
    std::vector<Spot> m_spots;
    bool m_buttonsWanted = false;
    bool m_touched = false;
    bool m_mouseOnButtons = false;
};

} // namespace sortie
