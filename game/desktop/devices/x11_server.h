#pragma once

#include <QAbstractNativeEventFilter>

#include <memory>

/// What Qt leaves undone under X11. On other systems there is nothing to do.
namespace sortie::x11 {

/// Among a key event's native modifiers, says that the key was already down. X gives this bit no meaning.
constexpr quint32 repeatMark = 0x8000;

/// X repeats a key as a release and a press, which Qt takes for real ones unless it reads both at once. This has X
/// send only the presses, and marks them for as long as the result lives. Null where Qt's own word is all there is.
std::unique_ptr<QAbstractNativeEventFilter> markRepeats();

/// Counts as a touch of the keyboard does.
void resetIdleTime();

} // namespace sortie::x11
