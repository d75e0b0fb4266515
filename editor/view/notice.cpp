#include "editor/view/notice.h"

#include <QLabel>
#include <QStatusBar>

#include <algorithm>

namespace sortie {

void showNotice(QStatusBar& bar, const QString& text) {
    constexpr int shownMs = 8000;
    bar.clearMessage();
    bar.showMessage(text, shownMs);
    int room = bar.width();
    for (const QLabel* label : bar.findChildren<QLabel*>())
        if (label->isVisible())
            room = std::min(room, label->x());
    if (bar.fontMetrics().horizontalAdvance(text) + 20 <= room)
        return;

    auto* whole = new QLabel(bar.window());
    whole->setObjectName("longNotice");
    whole->setTextFormat(Qt::PlainText);
    whole->setText(text);
    whole->setWordWrap(true);
    whole->setMargin(5);
    whole->setAutoFillBackground(true);
    whole->setAttribute(Qt::WA_TransparentForMouseEvents);
    const int height = std::max(whole->heightForWidth(bar.width()), bar.height());
    whole->setGeometry(bar.x(), bar.geometry().bottom() + 1 - height, bar.width(), height);
    whole->show();
    QObject::connect(&bar, &QStatusBar::messageChanged, whole, &QObject::deleteLater);
}

} // namespace sortie
