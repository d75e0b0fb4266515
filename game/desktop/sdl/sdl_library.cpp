#include "game/desktop/sdl/sdl_library.h"

#include <utility>

namespace sortie {

QFunctionPointer SdlLibrary::find(const char* name) {
    const QFunctionPointer function = m_library.resolve(name);
    if (function == nullptr && std::exchange(m_isWhole, false))
        qWarning("%s", qPrintable(m_library.errorString()));
    return function;
}

const SdlLibrary& sdl() {
    // Never destroyed, since a sound thread may outlive the program's end.
    static const auto* const library = new SdlLibrary;
    return *library;
}

} // namespace sortie
