#include "app/settings/theme.h"

#include <QApplication>
#include <QPalette>

namespace sortie {
namespace {

QPalette paletteFrom(QColor window, QColor base, QColor text) {
    QPalette palette(window, window);
    const QColor faint((text.red() + window.red()) / 2, (text.green() + window.green()) / 2,
                       (text.blue() + window.blue()) / 2);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(0x2a72c8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(text.lightness() > 128 ? 0x7ab8ff : 0x1a5fb4));
    return palette;
}

} // namespace

void applyTheme(const QString& theme) {
    const bool chosen = theme == "dark" || theme == "light";
    if (qApp->property("theme").toString() == theme)
        return;
    qApp->setProperty("theme", theme);
    // Native styles ignore much of a palette.
    if (chosen)
        QApplication::setStyle("fusion");
    QApplication::setPalette(theme == "dark" ? paletteFrom(0x272a32, 0x434754, 0xe8eaf0)
                             : chosen        ? paletteFrom(0xefefef, 0xffffff, 0x16181d)
                                             : QPalette());
}

} // namespace sortie
