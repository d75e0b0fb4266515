#pragma once

#include <QStringList>

class QWidget;

namespace sortie::test {

/// What a person or a screen reader can read in the widget and all below it, menus and tooltips included. Sorted.
QStringList shownTexts(QWidget& root);

} // namespace sortie::test
