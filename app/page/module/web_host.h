#pragma once

#include "app/page/module/canvas_painter.h"
#include "app/page/module/web_devices.h"
#include "app/page/module/web_menus.h"
#include "game/flow/pacer.h"
#include "game/flow/screen.h"

namespace sortie::web {

/// Gives a Flow the browser's clock, canvas, devices and sound. Places are in CSS pixels.
class WebHost {
public:
    WebHost(Parcel parcel, bool byTouch, bool reducedEffects);
    WebHost(const WebHost&) = delete;
    WebHost& operator=(const WebHost&) = delete;

    void resize(PointF size, double pixelRatio);
    /// Runs the ticks that are due. Effects are dropped unless they can be heard.
    void advance(Pacer::Time now, bool heard);
    /// Does nothing if the picture is as it was.
    void paint();
    /// That many pairs of samples, the left one first. Empty for silence.
    const Samples& mix(int count);

    /// Whether the game has a use for that key.
    bool key(std::string_view code, std::string_view key, bool down, bool repeats);
    void mouse(PointF place, bool down, bool begins);
    void finger(int id, PointF place, bool down, bool begins);
    void pad(unsigned buttons, PointF stick);
    void textTyped(const std::string& text);
    /// The page is hidden, or has lost the keyboard or a pad.
    void pause();
    /// A run that is going counts, however it stops.
    void close();
    void setFullScreen(FullScreen fullScreen);

private:
    void setByTouch(bool byTouch);
    void applyOptions();
    void follow();

    Flow m_flow;
    Screen m_screen{m_flow};
    Visit m_visit;
    Booth m_booth;
    WebMenus m_menus;
    FlowState m_state;
    std::optional<Pacer> m_pacer; ///< Started by the next frame.
    Mixer m_mixer;
    Samples m_mixed;
    CanvasPainter m_painter;
    PointF m_size;
    double m_pixelRatio = 1;
    bool m_stale = true;
    HeldCommands m_padHolds{};
};

} // namespace sortie::web
