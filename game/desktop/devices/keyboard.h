#pragma once

#include <QAbstractNativeEventFilter>
#include <QObject>
#include <QPointer>
#include <QWidget>

#include <map>
#include <memory>

class QKeyEvent;

namespace sortie {

/// The window that a menu or a dialog belongs to, by way of any others.
QWidget* rootOf(QWidget* widget);

/// Stands between the keyboard and every window of the program, so that no widget need know of layouts or of X11.
/// - An event's `key()` and the shortcuts go by `meaningsOf`; its `text()` stays what was typed.
/// - `isAutoRepeat()` is right.
/// - A held key repeats only where it was pressed, and not in what has taken the focus since.
/// - When a dialog closes, the window under it has the keys.
class Keyboard : public QObject {
public:
    Keyboard();
    /// One serves all the windows, for as long as any holds it.
    static std::shared_ptr<Keyboard> shared();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool filterKey(QWindow& window, QKeyEvent& event);
    bool repeats(const QKeyEvent& event) const;

    std::unique_ptr<QAbstractNativeEventFilter> m_repeatMarker;
    std::map<quint32, QPointer<QWidget>> m_pressedIn; ///< By scan code.
};

} // namespace sortie
