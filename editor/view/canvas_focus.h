#pragma once

#include <QObject>

class QAbstractScrollArea;

namespace sortie {

/// Keeps the keys with the canvas. A panel has them only when Tab leads there, or while its text is being typed.
class CanvasFocus : public QObject {
public:
    explicit CanvasFocus(QAbstractScrollArea& canvas);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void followClick(QWidget& clicked);
    bool isBesideCanvas(const QWidget* widget) const;

    QAbstractScrollArea& m_canvas;
    bool m_spaceHeld = false;
};

} // namespace sortie
