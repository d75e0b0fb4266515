#include "editor/view/first_paint.h"

#include <QEvent>
#include <QTimer>
#include <QWidget>

#include <utility>

namespace sortie {
namespace {

class PaintWatcher : public QObject {
public:
    PaintWatcher(QObject& owner, std::function<void()> work) : QObject(&owner), m_work(std::move(work)) {}

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            watched->removeEventFilter(this);
            QTimer::singleShot(0, parent(), m_work);
            deleteLater();
        }
        return false;
    }

private:
    std::function<void()> m_work;
};

} // namespace

void afterFirstPaint(QWidget& widget, QObject& owner, std::function<void()> work) {
    widget.installEventFilter(new PaintWatcher(owner, std::move(work)));
}

} // namespace sortie
