#pragma once

#include "editor/model/stage_spans.h"
#include "editor/view/canvas.h"

#include <QTimer>

#include <optional>

namespace sortie {

/// Stands for a stage wherever stages are told apart. Black text shows on it.
QColor stageColour(const Level& level, int number);

/// A tab for each stage, along the top of the minimap. A click selects the stage, and a drag moves it or, with Ctrl,
/// a copy.
class StageBar : public QWidget {
    Q_OBJECT

public:
    explicit StageBar(Canvas& canvas, QWidget* parent = nullptr);

signals:
    void menuRequested(QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Tab {
        StageSpan span;
        QRect rect;
    };
    struct Drag {
        std::vector<Tab> tabs;
        int index = 0;
        int pressedAt = 0;
        int offset = 0;
        bool begun = false; ///< The mouse has gone farther than a click would.
        bool copies = false;

        /// How many tabs lie before the place where it would land.
        int gap() const;
    };

    std::vector<Tab> tabs() const;
    void paintTab(QPainter& painter, const Tab& tab) const;
    void endDrag();

    Canvas& m_canvas;
    Toolbox& m_toolbox;
    QTimer m_refresh; ///< Gathers the steps of a brush.
    std::optional<Drag> m_drag;
};

} // namespace sortie
