#pragma once

#include "editor/view/canvas.h"

#include <QPointer>

class QLabel;
class QStatusBar;

namespace sortie {

/// The editor's part of a status bar: a hint for the tool, the pointer's place and the zoom.
class StatusLabels : public QObject {
    Q_OBJECT

public:
    StatusLabels(Canvas& canvas, QStatusBar& bar);
    ~StatusLabels() override;

    /// While inactive, the bar itself shows only for a message.
    void setActive(bool active);

private:
    void refresh();

    Canvas& m_canvas;
    QStatusBar& m_bar;
    QPointer<QLabel> m_hint;
    QPointer<QLabel> m_place;
    QPointer<QLabel> m_zoom;
    bool m_active = false;
};

} // namespace sortie
