#pragma once

#include <functional>

class QObject;
class QWidget;

namespace sortie {

/// For work that the first picture need not wait for: runs it once the widget is on the screen, if `owner` still lives.
void afterFirstPaint(QWidget& widget, QObject& owner, std::function<void()> work);

} // namespace sortie
