#pragma once

#include <QDialog>

#include <functional>

class QSpinBox;

namespace sortie {

struct NumberField {
    QString label;
    int value;
    int minimum;
    int maximum;
    int step = 1;
};

class NumberDialog : public QDialog {
public:
    NumberDialog(QWidget* parent, const QString& title, const QList<NumberField>& fields);
    /// In the order of the fields.
    QList<int> numbers() const;

private:
    QList<QSpinBox*> m_boxes;
};

/// Opens a dialog over the parent's window and returns at once.
void askNumbers(QWidget& parent, const QString& title, const QList<NumberField>& fields,
                const std::function<void(const QList<int>&)>& accepted);

} // namespace sortie
