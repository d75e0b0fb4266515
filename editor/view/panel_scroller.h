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
    QSize sizeHint() const override { return withBar(&QWidget::sizeHint); }
    QSize minimumSizeHint() const override { return {withBar(&QWidget::minimumSizeHint).width(), 60}; }

private:
    QSize withBar(QSize (QWidget::*hint)() const) const {
        return widget() != nullptr ? (widget()->*hint)() + QSize(verticalScrollBar()->sizeHint().width(), 0) : QSize();
    }
};

} // namespace sortie
