#include "game/desktop/devices/key_layout.h"

#include <QKeyEvent>

#include <array>
#include <cctype>
#include <string_view>

namespace sortie {
namespace {

/// What a US keyboard has at a scan code of X11 or Wayland, or 0.
char usKeyAt(quint32 scanCode, bool shifted) {
    struct Row {
        quint32 first;
        std::string_view plain;
        std::string_view shifted;
    };
    static constexpr std::array<Row, 4> rows{{{10, "1234567890-=", "!@#$%^&*()_+"},
                                              {24, "QWERTYUIOP[]", "QWERTYUIOP{}"},
                                              {38, "ASDFGHJKL;'`", "ASDFGHJKL:\"~"},
                                              {51, "\\ZXCVBNM,./", "|ZXCVBNM<>?"}}};
    for (const Row& row : rows)
        if (scanCode >= row.first && scanCode - row.first < row.plain.size())
            return (shifted ? row.shifted : row.plain)[scanCode - row.first];
    return 0;
}

bool isDeadKey(int key) {
    return key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Longsolidusoverlay;
}

/// Greek and Hebrew put these signs where Q and W are.
bool displacesLetter(int key, char usKey) {
    return (usKey == 'Q' && (key == ';' || key == ':' || key == '/')) || (usKey == 'W' && key == '\'');
}

} // namespace

QList<QKeyCombination> meaningsOf(const QKeyEvent& event) {
    constexpr quint32 altGr = 0x80;
    const int key = event.key();
    const QKeyCombination typed = event.keyCombination();
    const char usKey = usKeyAt(event.nativeScanCode(), event.modifiers().testFlag(Qt::ShiftModifier));
    const bool prints = key < Qt::Key_Escape;
    if (usKey == 0 || usKey == key || (key >= Qt::Key_A && key <= Qt::Key_Z) || !(prints || isDeadKey(key)) ||
        (event.nativeModifiers() & altGr) != 0)
        return {typed};

    // Shift goes into making a sign, so it is no part of the sign's shortcut.
    const bool atLetter = std::isalpha(usKey) != 0;
    const QKeyCombination placed(atLetter ? event.modifiers() : event.modifiers() & ~Qt::ShiftModifier,
                                 static_cast<Qt::Key>(usKey));
    const QChar::Script script = prints ? QChar::script(key) : QChar::Script_Common;
    const bool foreign = script != QChar::Script_Latin && script != QChar::Script_Common;
    if (foreign || std::isdigit(usKey) != 0 || displacesLetter(key, usKey))
        return {placed, typed};
    if (atLetter)
        return {typed};
    return {typed, placed};
}

} // namespace sortie
