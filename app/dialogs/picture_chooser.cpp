#include "app/dialogs/picture_chooser.h"

#include "editor/view/form_parts.h"

#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <QTimer>
#include <QVBoxLayout>

namespace sortie {
namespace {

constexpr int choicePadding = 7;
constexpr int choiceTextWidth = 350;

class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {option.decorationSize.width() + choiceTextWidth,
                std::max(option.decorationSize.height(), 3 * option.fontMetrics.height()) + 2 * choicePadding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRect inside = option.rect.adjusted(choicePadding, choicePadding, -choicePadding, -choicePadding);
        const QRect frame(inside.topLeft(), option.decorationSize);
        const auto picture = index.data(Qt::UserRole).value<QImage>();
        painter->save();
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        painter->fillRect(frame, QColor(0x04, 0x05, 0x0c));
        const QSizeF spare = (frame.size() - picture.deviceIndependentSize()) / 2;
        painter->drawImage(frame.topLeft() + QPoint(spare.width(), spare.height()), picture);

        const int line = option.fontMetrics.height();
        const QRect text =
            inside.adjusted(frame.width() + 12, std::max(inside.height() - 3 * line, 0) / 2, 0, choicePadding);
        painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        // Less than two lines' width, since each line loses some of it to the break.
        painter->drawText(text.adjusted(0, line + 1, 0, 0), Qt::TextWordWrap,
                          option.fontMetrics.elidedText(index.data(Qt::AccessibleDescriptionRole).toString(),
                                                        Qt::ElideRight, text.width() * 7 / 4));
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->drawText(text, Qt::TextSingleLine,
                          painter->fontMetrics().elidedText((selected ? "▸ " : "") + index.data().toString(),
                                                            Qt::ElideRight, text.width()));
        painter->restore();
    }
};

} // namespace

PictureChooser::PictureChooser(const QString& heading, std::vector<Choice> choices, QSize pictureSize, int current,
                               QWidget* parent)
    : QDialog(parent), m_choices(std::move(choices)), m_list(new QListWidget) {
    setWindowTitle(heading);
    m_list->setAccessibleName(heading);
    m_list->setIconSize(pictureSize);
    m_list->setItemDelegate(new ChoiceDelegate(this));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Choice& choice : m_choices)
        (new QListWidgetItem(choice.title, m_list))->setData(Qt::AccessibleDescriptionRole, choice.description);
    m_list->setCurrentRow(std::max(current, 0));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addWidget(buttonsFor(*this));
    m_list->setFocus();
    resize(m_list->sizeHintForColumn(0) + 48,
           std::min(m_list->sizeHintForRow(0) * m_list->count() + 64, screen()->availableSize().height() * 9 / 10));

    connect(m_list, &QListWidget::itemClicked, this, &QDialog::accept);
    QTimer::singleShot(0, this, [this] { makePicture(0); });
}

std::optional<int> PictureChooser::ask() {
    return exec() == Accepted ? std::optional(m_list->currentRow()) : std::nullopt;
}

void PictureChooser::makePicture(int index) {
    Choice& choice = m_choices[index];
    QImage picture = choice.picture(m_list->iconSize() * devicePixelRatioF(), choice);
    m_list->item(index)->setText(choice.title);
    m_list->item(index)->setData(Qt::AccessibleDescriptionRole, choice.description);
    if (!choice.tip.isEmpty())
        m_list->item(index)->setToolTip(Qt::convertFromPlainText(choice.tip, Qt::WhiteSpaceNormal));
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_list->item(index)->setData(Qt::UserRole, picture);
    if (index + 1 < m_list->count())
        QTimer::singleShot(0, this, [=, this] { makePicture(index + 1); });
}

} // namespace sortie
