#pragma once

#include "game/desktop/painter/change_finder.h"
#include "game/desktop/painter/picture_painter.h"
#include "game/flow/screen.h"

class QWidget;

namespace sortie {

/// Keeps a widget showing a screen, and from tick to tick has only the parts that differ painted again.
class FramePainter {
public:
    FramePainter(const Flow& flow, const Screen& screen, QWidget& widget)
        : m_flow(flow), m_screen(screen), m_widget(widget) {}

    void updateAll();
    void updateChanges();
    /// For the widget's paint event.
    void paint(QPainter& painter, const QRegion& exposed);

private:
    void makeFrame();

    const Flow& m_flow;
    const Screen& m_screen;
    QWidget& m_widget;
    PicturePainter m_picturePainter;
    ChangeFinder m_changeFinder;
    Collage m_frame;
    bool m_frameIsReady = false; ///< It shows the flow as it is, and its changes wait to be painted.
    bool m_awaitsPaint = true;
};

} // namespace sortie
