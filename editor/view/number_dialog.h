#pragma once

#include <QList>
#include <QString>

#include <functional>

class QWidget;

namespace sortie {

struct NumberField {
    QString label;
    int value;
    int minimum;
    int maximum;
};

/// Opens a dialog over the parent's window and returns at once. `accepted` gets the numbers in order.
void askNumbers(QWidget& parent, const QString& title, const QList<NumberField>& fields,
                const std::function<void(const QList<int>&)>& accepted);

} // namespace sortie
