#include "editor/view/number_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace sortie {

void askNumbers(QWidget& parent, const QString& title, const QList<NumberField>& fields,
                const std::function<void(const QList<int>&)>& accepted) {
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* form = new QFormLayout(dialog);
    QList<QSpinBox*> boxes;
    for (const NumberField& field : fields) {
        auto* box = new QSpinBox;
        box->setRange(field.minimum, field.maximum);
        box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
        box->setValue(field.value);
        form->addRow(field.label, box);
        boxes.append(box);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &parent, [boxes, accepted] {
        QList<int> numbers;
        for (QSpinBox* box : boxes) {
            box->interpretText();
            numbers.append(box->value());
        }
        accepted(numbers);
    });
    boxes.first()->setFocus();
    boxes.first()->selectAll();
    dialog->setMinimumWidth(280);
    dialog->open();
}

} // namespace sortie
