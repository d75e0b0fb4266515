#include "editor/view/editor_icon.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace sortie {
namespace {

QColor iconColour(QIcon::Mode mode, QIcon::State state) {
    const QPalette palette = QGuiApplication::palette();
    QColor colour = palette.color(QPalette::Active, QPalette::WindowText);
    // A pressed button alone is hard to make out in a dark theme.
    if (state == QIcon::On && mode != QIcon::Disabled) {
        const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
        return colour.lightness() > 128 ? accent.lighter(160) : accent.darker(135);
    }
    colour.setAlpha(mode == QIcon::Disabled ? 70 : 215);
    return colour;
}

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor colour = iconColour(mode, state);
        const QString key = m_path + colour.name(QColor::HexArgb) + QString::number(size.width());
        QPixmap picture;
        if (!size.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(m_path).render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), colour);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString m_path;
};

} // namespace

QIcon editorIcon(const QString& name) {
    const QString path = ":/icons/" + name + ".svg";
    return QFile::exists(path) ? QIcon(new TintedIconEngine(path)) : QIcon();
}

} // namespace sortie
