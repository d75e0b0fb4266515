#pragma once

#include <QScrollArea>
#include <QScrollBar>

namespace sortie {

/// Scrolls only up and down, and only when the window is too low for the panel.
class PanelScroller : public QScrollArea {
public:
    explicit PanelScroller(QWidget* panel) {
        setWidget(panel);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);

        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
    QSize sizeHint() const override { return {minimumSizeHint().width(), widget()->sizeHint().height()}; }
    QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 60};
    }
};

} // namespace sortie
