#include "game/desktop/devices/screen_waker.h"

#include "game/desktop/devices/x11_server.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QGuiApplication>

namespace sortie {
namespace {

QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& arguments) {
    const QString name = "org.freedesktop.ScreenSaver";
    QDBusMessage call = QDBusMessage::createMethodCall(name, "/org/freedesktop/ScreenSaver", name, method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(call);
}

} // namespace

ScreenWaker::ScreenWaker() {
    m_lease.setSingleShot(true);
    m_lease.setInterval(60'000);
    connect(&m_lease, &QTimer::timeout, this, &ScreenWaker::release);
}

/// A bare X server goes by its idle time, and a desktop, on Wayland too, by who has asked it to wait.
void ScreenWaker::poke() {
    if (!m_nextPoke.hasExpired())
        return;
    m_nextPoke.setRemainingTime(500);
    x11::resetIdleTime();
    if (!m_lease.isActive())
        inhibit();
    m_lease.start();
}

void ScreenWaker::inhibit() {
    const QString reason = QGuiApplication::translate("ScreenWaker", "A controller is in use");
    auto* answer =
        new QDBusPendingCallWatcher(callScreenSaver("Inhibit", {QGuiApplication::applicationName(), reason}), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
        if (const QDBusPendingReply<uint> reply = *answer; reply.isValid())
            m_cookie = reply.value();
        answer->deleteLater();
    });
}

void ScreenWaker::release() {
    if (m_cookie)
        callScreenSaver("UnInhibit", {*m_cookie});
    m_cookie.reset();
}

} // namespace sortie
