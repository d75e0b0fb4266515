#include "editor/view/number_dialog.h"

#include "editor/view/form_parts.h"

#include <QFormLayout>
#include <QSpinBox>

namespace sortie {

NumberDialog::NumberDialog(QWidget* parent, const QString& title, const QList<NumberField>& fields) : QDialog(parent) {
    setWindowTitle(title);
    setMinimumWidth(280);
    auto* form = new QFormLayout(this);
    for (const NumberField& field : fields) {
        QSpinBox* box = m_boxes.emplace_back(new QSpinBox);
        box->setRange(field.minimum, field.maximum);
        box->setSingleStep(field.step);
        box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
        box->setValue(field.value);
        form->addRow(field.label, box);
    }
    form->addRow(buttonsFor(*this));
    m_boxes.first()->setFocus();
    m_boxes.first()->selectAll();
}

QList<int> NumberDialog::numbers() const {
    QList<int> numbers;
    for (QSpinBox* box : m_boxes) {
        box->interpretText();
        numbers.append(box->value());
    }
    return numbers;
}

void askNumbers(QWidget& parent, const QString& title, const QList<NumberField>& fields,
                const std::function<void(const QList<int>&)>& accepted) {
    auto* dialog = new NumberDialog(&parent, title, fields);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &parent, [dialog, accepted] { accepted(dialog->numbers()); });
    dialog->open();
}

} // namespace sortie
