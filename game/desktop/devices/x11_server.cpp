#include "game/desktop/devices/x11_server.h"

#include <QGuiApplication>

#if QT_CONFIG(xcb)

#include <bitset>
#include <cstdlib>
#include <optional>

#include <X11/XKBlib.h>
#include <xcb/xcb.h>

namespace sortie::x11 {
namespace {

QNativeInterface::QX11Application* server() {
    // The offscreen platform has this interface too, with nothing behind it.
    return QGuiApplication::platformName() == "xcb" ? qGuiApp->nativeInterface<QNativeInterface::QX11Application>()
                                                    : nullptr;
}

class RepeatMarker : public QAbstractNativeEventFilter {
public:
    bool nativeEventFilter(const QByteArray&, void* message, qintptr*) override {
        const auto* event = static_cast<xcb_generic_event_t*>(message);
        const int type = event->response_type & 0x7f;
        if (type == XCB_FOCUS_IN) {
            askWhichKeysAreDown();
        } else if (type == XCB_KEY_PRESS || type == XCB_KEY_RELEASE) {
            // Events that were already waiting are older than the answer.
            if (m_answer && event->full_sequence >= m_answer->sequence) {
                m_down = m_answer->down;
                m_answer.reset();
            }
            auto* key = static_cast<xcb_key_press_event_t*>(message);
            if (type == XCB_KEY_PRESS && m_down[key->detail])
                key->state |= repeatMark;
            m_down[key->detail] = type == XCB_KEY_PRESS;
        }
        return false;
    }

private:
    using Keys = std::bitset<256>;
    struct Answer {
        unsigned sequence;
        Keys down;
    };

    /// Keys come and go unheard while another program has the focus.
    void askWhichKeysAreDown() {
        const xcb_query_keymap_cookie_t question = xcb_query_keymap(server()->connection());
        xcb_query_keymap_reply_t* reply = xcb_query_keymap_reply(server()->connection(), question, nullptr);
        if (reply == nullptr)
            return;
        m_answer = Answer{question.sequence, {}};
        for (std::size_t code = 0; code < m_down.size(); ++code)
            m_answer->down[code] = (reply->keys[code / 8] >> code % 8 & 1) != 0;
        std::free(reply);
    }

    Keys m_down;
    std::optional<Answer> m_answer;
};

} // namespace

std::unique_ptr<QAbstractNativeEventFilter> markRepeats() {
    if (server() == nullptr || server()->display() == nullptr ||
        XkbSetDetectableAutoRepeat(server()->display(), True, nullptr) == False)
        return nullptr;
    auto marker = std::make_unique<RepeatMarker>();
    qGuiApp->installNativeEventFilter(marker.get());
    return marker;
}

void resetIdleTime() {
    if (server() == nullptr)
        return;
    xcb_force_screen_saver(server()->connection(), XCB_SCREEN_SAVER_RESET);
    xcb_flush(server()->connection());
}

} // namespace sortie::x11

#else

std::unique_ptr<QAbstractNativeEventFilter> sortie::x11::markRepeats() {
    return nullptr;
}

void sortie::x11::resetIdleTime() {}

#endif
