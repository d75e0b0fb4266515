#include "editor/view/palette_panel.h"

#include "game/desktop/text/translation.h"
#include "game/files/export/level_painter.h"
#include "game/scramble/scenery/looks.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

#include <utility>

namespace sortie {
namespace {

constexpr int across = 12; ///< The columns of the grid.

class GlyphButton : public QAbstractButton {
public:
    GlyphButton(const GlyphInfo& info, const Toolbox& toolbox)
        : m_toolbox(toolbox), m_glyph(info.glyph), m_key(QKeySequence(info.key).toString(QKeySequence::NativeText)) {
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        // A click leaves the keys with the canvas.
        setFocusPolicy(Qt::TabFocus);
        keepTranslated(this, [this, &info] {
            setText(toText(info.name));
            setToolTip(m_key.isEmpty() ? text() : PalettePanel::tr("%1 (%2)").arg(text(), m_key));
        });
    }

    QSize sizeHint() const override {
        const int height = std::max(26, fontMetrics().height() + 8);
        return {showsName() ? fontMetrics().horizontalAdvance(text()) + 62 : m_key.isEmpty() ? 27 : 42, height};
    }
    int span() const { return showsName() ? across : m_key.isEmpty() ? across / 6 : across / 4; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        QColor back = palette().color(QPalette::Active, QPalette::Highlight);
        const bool inHand = isChecked() && m_toolbox.usesGlyph();
        back.setAlpha(inHand ? 255 : isChecked() || underMouse() ? 45 : 0);
        painter.setBrush(back);
        painter.drawRoundedRect(rect(), 4, 4);

        const QRect swatch(2, (height() - 24) / 2, showsName() ? 28 : 23, 24);
        painter.setBrush(QColor(mixed(paletteOf(Look::Hills).skyTop, paletteOf(Look::Hills).skyBottom, 0.6)));
        painter.drawRoundedRect(swatch, 3, 3);
        const QRect cell(swatch.left() + (swatch.width() - 19) / 2, swatch.top() + 1, 19, 22);
        if (m_picture.size() != cell.size() * devicePixelRatio())
            m_picture = glyphPicture(m_glyph, cell.size() * devicePixelRatio());
        painter.drawImage(cell, m_picture);

        QColor ink = palette().color(QPalette::Active, inHand ? QPalette::HighlightedText : QPalette::WindowText);
        const QRect cap = showsName() ? QRect(width() - 23, (height() - 18) / 2, 19, 18)
                                      : QRect(swatch.right() + 3, (height() - 18) / 2, 14, 18);
        painter.setPen(ink);
        if (showsName())
            painter.drawText(rect().adjusted(swatch.right() + 8, 0, 0, 0), Qt::AlignVCenter, text());
        painter.drawText(cap, Qt::AlignCenter, m_key);
        painter.setBrush(Qt::NoBrush);
        if (hasFocus())
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        ink.setAlpha(80);
        painter.setPen(ink);
        if (!m_key.isEmpty())
            painter.drawRoundedRect(QRectF(cap).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }

private:
    /// A marker's picture says its number. The glyphs without a key are too many for a row each, and have a tooltip.
    bool showsName() const { return markerNumber(m_glyph) == 0 && !m_key.isEmpty(); }

    const Toolbox& m_toolbox;
    Glyph m_glyph;
    QString m_key;
    QImage m_picture;
};

Phrase headingOf(Role role) {
    if (role == Role::Terrain || role == Role::Sky)
        return phrase("Palette", "Terrain");
    if (role == Role::Pickup)
        return phrase("Palette", "Pick-ups");
    return role == Role::Marker ? phrase("Palette", "Stage markers") : phrase("Palette", "Enemies");
}

QLabel* makeHeading(const Phrase& text) {
    auto* heading = new QLabel;
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(2, 5, 0, 3);
    keepTranslated(heading, [heading, text] { heading->setText(toText(text)); });
    return heading;
}

} // namespace

PalettePanel::PalettePanel(Toolbox& toolbox, QWidget* parent) : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 0, 4, 2);
    grid->setSpacing(0);
    auto* buttons = new QButtonGroup(this);
    std::string_view group;
    int place = across;
    for (const GlyphInfo& info : glyphTable()) {
        if (const Phrase heading = headingOf(info.role); std::exchange(group, heading.source) != heading.source) {
            grid->addWidget(makeHeading(heading), grid->rowCount(), 0, 1, across);
            place = across;
        }
        auto* button = new GlyphButton(info, toolbox);
        buttons->addButton(button, static_cast<int>(info.glyph));
        if (place + button->span() > across)
            place = 0;
        grid->addWidget(button, grid->rowCount() - (place > 0 ? 1 : 0), place, 1, button->span());
        place += button->span();
    }
    grid->setRowStretch(grid->rowCount(), 1);

    connect(buttons, &QButtonGroup::idClicked, &toolbox,
            [&toolbox](int id) { toolbox.setGlyph(static_cast<Glyph>(id)); });
    connect(buttons, &QButtonGroup::idToggled, &toolbox, [&toolbox](int id, bool checked) {
        // The arrow keys check a button without clicking it.
        if (checked && toolbox.glyph() != static_cast<Glyph>(id))
            toolbox.setGlyph(static_cast<Glyph>(id));
    });
    const auto showGlyph = [this, buttons, &toolbox] {
        // The picker can take up an unknown character, which has no button.
        buttons->setExclusive(false);
        for (QAbstractButton* button : buttons->buttons())
            button->setChecked(buttons->id(button) == static_cast<int>(toolbox.glyph()));
        buttons->setExclusive(true);
        update();
    };
    connect(&toolbox, &Toolbox::toolChanged, this, showGlyph);
    showGlyph();
}

} // namespace sortie
