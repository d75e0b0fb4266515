#include "editor/view/editor_icon.h"

#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QToolButton>

#include <future>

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

QImage drawingOf(const QString& path, QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(path).render(&painter);
    return image;
}

/// By path.
using Drawings = QHash<QString, QImage>;
std::shared_future<Drawings> preparedDrawings;

QImage preparedOrDrawn(const QString& path, QSize size) {
    const QImage prepared = preparedDrawings.valid() ? preparedDrawings.get().value(path) : QImage();
    return prepared.size() == size ? prepared : drawingOf(path, size);
}

/// Qt's own way with SVG icons is a plugin, which a system may lack.
class SvgIconEngine : public QIconEngine {
public:
    SvgIconEngine(QString path, bool tinted) : m_path(std::move(path)), m_tinted(tinted) {}

    QIconEngine* clone() const override { return new SvgIconEngine(m_path, m_tinted); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor colour = m_tinted ? iconColour(mode, state) : Qt::transparent;
        const QString key = m_path + colour.name(QColor::HexArgb) + QString::number(size.width());
        QPixmap picture;
        if (!size.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = QPixmap::fromImage(preparedOrDrawn(m_path, size));
            QPainter painter(&picture);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            if (m_tinted)
                painter.fillRect(picture.rect(), colour);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString m_path;
    bool m_tinted;
};

QIcon svgIcon(const QString& name, bool tinted) {
    const QString path = ":/icons/" + name + ".svg";
    return QFile::exists(path) ? QIcon(new SvgIconEngine(path, tinted)) : QIcon();
}

} // namespace

void prepareIcons(QSize pixels) {
    if (preparedDrawings.valid())
        return;
    preparedDrawings = std::async(std::launch::async, [pixels] {
        Drawings drawings;
        for (const QFileInfo& file : QDir(":/icons").entryInfoList())
            drawings[file.filePath()] = drawingOf(file.filePath(), pixels);
        return drawings;
    });
    qAddPostRoutine([] { preparedDrawings = {}; });
}

QIcon editorIcon(const QString& name) {
    return svgIcon(name, true);
}

QIcon colouredIcon(const QString& name) {
    return svgIcon(name, false);
}

void tintOverflowArrow(QWidget& bar) {
    for (auto* button : bar.findChildren<QToolButton*>(Qt::FindDirectChildrenOnly))
        if (button->objectName().endsWith("_ext_button"))
            button->setIcon(editorIcon("more"));
}

} // namespace sortie
