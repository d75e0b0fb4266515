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

constexpr int across = 4; ///< The columns of the grid.

class GlyphButton : public QAbstractButton {
public:
    GlyphButton(const GlyphInfo& info, const Toolbox& toolbox, bool showsName)
        : m_toolbox(toolbox), m_glyph(info.glyph), m_key(QChar(info.key)), m_showsName(showsName),
          m_shifted(keyOf(info)[0].keyboardModifiers().testFlag(Qt::ShiftModifier)) {
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        // A click leaves the keys with the canvas.
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Maximum);
        keepTranslated(this, [this, &info] {
            setText(toText(info.name));
            setToolTip(PalettePanel::tr("%1 (%2)").arg(text(), keyOf(info).toString(QKeySequence::NativeText)));
        });
    }

    QSize sizeHint() const override {
        return {m_showsName ? fontMetrics().horizontalAdvance(text()) + 43 + capWidth() : 42,
                std::max(28, fontMetrics().height() + 8)};
    }
    /// The rows close up before the panel has to scroll.
    QSize minimumSizeHint() const override { return {sizeHint().width(), std::max(22, fontMetrics().height() + 2)}; }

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

        const int tall = std::min(height() - 2, 24);
        const QRect swatch(2, (height() - tall) / 2, m_showsName ? 28 : 23, tall);
        painter.setBrush(QColor(mixed(paletteOf(Look::Hills).skyTop, paletteOf(Look::Hills).skyBottom, 0.6)));
        painter.drawRoundedRect(swatch, 3, 3);
        const bool wideSprite = m_showsName && infoOf(m_glyph).picture.width > cellWidth;
        const QSize size(wideSprite ? swatch.width() - 2 : (tall - 2) * cellWidth / cellHeight, tall - 2);
        const QRect cell({swatch.left() + (swatch.width() - size.width()) / 2, swatch.top() + 1}, size);
        if (m_picture.size() != cell.size() * devicePixelRatio())
            m_picture = glyphPicture(m_glyph, cell.size() * devicePixelRatio());
        painter.drawImage(cell, m_picture);

        QColor ink = palette().color(QPalette::Active, inHand ? QPalette::HighlightedText : QPalette::WindowText);
        const QRect cap(m_showsName ? width() - 4 - capWidth() : swatch.right() + 2, (height() - 18) / 2, capWidth(),
                        18);
        painter.setPen(ink);
        if (m_showsName)
            painter.drawText(rect().adjusted(swatch.right() + 8, 0, 0, 0), Qt::AlignVCenter, text());
        painter.drawText(cap.adjusted(m_shifted ? 10 : 0, 0, 0, 0), Qt::AlignCenter, m_key);
        painter.setBrush(Qt::NoBrush);
        if (m_shifted) {
            // The arrow on a Shift key, which not every font has.
            const QPolygonF arrow({{0, -5}, {4, 0}, {2, 0}, {2, 4}, {-2, 4}, {-2, 0}, {-4, 0}});
            painter.drawPolygon(arrow.translated(cap.left() + 7.5, cap.top() + 9.5));
        }
        if (hasFocus())
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        ink.setAlpha(80);
        painter.setPen(ink);
        painter.drawRoundedRect(QRectF(cap).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }

private:
    int capWidth() const { return m_shifted ? 29 : m_showsName ? 19 : 16; }

    const Toolbox& m_toolbox;
    Glyph m_glyph;
    QString m_key;
    bool m_showsName;
    bool m_shifted;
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
    heading->setContentsMargins(2, 4, 0, 2);
    keepTranslated(heading, [heading, text] { heading->setText(toText(text)); });
    return heading;
}

} // namespace

QKeySequence keyOf(const GlyphInfo& info) {
    return {QKeyCombination(info.edition == Edition::Wide ? Qt::ShiftModifier : Qt::NoModifier,
                            static_cast<Qt::Key>(info.key))};
}

PalettePanel::PalettePanel(Toolbox& toolbox, QWidget* parent)
    : QWidget(parent), m_toolbox(toolbox), m_buttons(new QButtonGroup(this)) {
    connect(m_buttons, &QButtonGroup::idClicked, &toolbox,
            [&toolbox](int id) { toolbox.setGlyph(static_cast<Glyph>(id)); });
    connect(m_buttons, &QButtonGroup::idToggled, &toolbox, [&toolbox](int id, bool checked) {
        // The arrow keys check a button without clicking it.
        if (checked && toolbox.glyph() != static_cast<Glyph>(id))
            toolbox.setGlyph(static_cast<Glyph>(id));
    });
    connect(&toolbox, &Toolbox::toolChanged, this, &PalettePanel::follow);
    follow();
}

void PalettePanel::follow() {
    if (const Edition edition = m_toolbox.document().edition(); std::exchange(m_edition, edition) != edition)
        fill();
    // The picker can take up a glyph that has no button.
    m_buttons->setExclusive(false);
    for (QAbstractButton* button : m_buttons->buttons())
        button->setChecked(m_buttons->id(button) == static_cast<int>(m_toolbox.glyph()));
    m_buttons->setExclusive(true);
    update();
}

void PalettePanel::fill() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    delete layout();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 0, 4, 2);
    grid->setSpacing(0);
    std::string_view group;
    int place = across;
    for (const GlyphInfo& info : glyphTable()) {
        if (!m_toolbox.offers(info.glyph))
            continue;
        if (const Phrase heading = headingOf(info.role); std::exchange(group, heading.source) != heading.source) {
            grid->addWidget(makeHeading(heading), grid->rowCount(), 0, 1, across);
            place = across;
        }
        // A marker's picture says its number. So does terrain's its shape, when the wide cells need the room.
        const bool terrain = info.role == Role::Terrain || info.role == Role::Sky;
        const bool showsName = info.role != Role::Marker && !(terrain && m_edition == Edition::Wide);
        const int span = showsName ? across : 1;
        auto* button = new GlyphButton(info, m_toolbox, showsName);
        m_buttons->addButton(button, static_cast<int>(info.glyph));
        if (place + span > across)
            place = 0;
        grid->addWidget(button, grid->rowCount() - (place > 0 ? 1 : 0), place, 1, span);
        place += span;
    }
    grid->addItem(new QSpacerItem(0, 0, QSizePolicy::Minimum, QSizePolicy::Expanding), grid->rowCount(), 0);
}

} // namespace sortie
