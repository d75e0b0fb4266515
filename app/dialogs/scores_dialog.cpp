#include "app/dialogs/scores_dialog.h"

#include "editor/view/form_parts.h"
#include "game/flow/host_screens.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sortie {

ScoresDialog::ScoresDialog(const QString& subject, const std::vector<ScoreEntry>& entries, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("High scores"));
    auto* heading = new QLabel(entries.empty() ? tr("%1: no scores yet.").arg(subject) : subject);
    heading->setTextFormat(Qt::PlainText);
    auto* list = new QTreeWidget;
    list->setAccessibleName(windowTitle());
    list->setRootIsDecorated(false);
    list->setHeaderLabels({tr("Place"), tr("Name"), tr("Score"), tr("Date"), tr("Note")});
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setMinimumSectionSize(64);
    for (const ScoreEntry& entry : entries) {
        const QStringList texts{QString::number(list->topLevelItemCount() + 1), entry.name,
                                QString::number(entry.score), entry.time.toLocalTime().date().toString(Qt::ISODate),
                                entry.assisted ? tr("assisted") : ""};
        (new QTreeWidgetItem(list, texts))->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    list->setCurrentItem(list->topLevelItem(0));

    auto* buttons = buttonsFor(*this, QDialogButtonBox::Close);
    QPushButton* watch = buttons->addButton(tr("Watch the replay"), QDialogButtonBox::AcceptRole);
    watch->setEnabled(!entries.empty());
    watch->setDefault(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(heading);
    layout->addWidget(list);
    layout->addWidget(buttons);
    resize(480, 360);

    connect(list, &QTreeWidget::currentItemChanged, this, [=, this] { m_chosenRow = list->currentIndex().row(); });
    connect(list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
}

std::optional<QString> ScoresDialog::askName(int place, int score, const QString& lastName, QWidget* parent) {
    QInputDialog dialog(parent);
    dialog.setWindowTitle(tr("High score"));
    dialog.setLabelText(tr("Your score of %1 takes place %2. Your name:").arg(score).arg(place));
    dialog.setTextValue(lastName);
    dialog.findChild<QLineEdit*>()->setMaxLength(longestName);
    if (dialog.exec() != Accepted || dialog.textValue().trimmed().isEmpty())
        return std::nullopt;
    return dialog.textValue().simplified();
}

} // namespace sortie
