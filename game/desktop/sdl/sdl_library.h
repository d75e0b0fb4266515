#pragma once

#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace sortie {

/// SDL's functions, by their names without "SDL_". The library is not linked, because it brings thirty more with it,
/// which would make the window later and larger even where nothing is played.
class SdlLibrary {
#ifdef Q_OS_WIN
    QLibrary m_library{"SDL2"};
#else
    QLibrary m_library{"SDL2-2.0", 0};
#endif
    bool m_isWhole = true;

    QFunctionPointer find(const char* name);

public:
    /// If not, none of the functions may be called, and there is no sound and no controller.
    bool isWhole() const { return m_isWhole; }

// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a member's name
#define SORTIE_SDL(name) decltype(&SDL_##name) name = reinterpret_cast<decltype(&SDL_##name)>(find("SDL_" #name))
    SORTIE_SDL(AudioInit);
    SORTIE_SDL(AudioQuit);
    SORTIE_SDL(CloseAudioDevice);
    SORTIE_SDL(FlushEvents);
    SORTIE_SDL(GameControllerClose);
    SORTIE_SDL(GameControllerFromInstanceID);
    SORTIE_SDL(GameControllerGetAttached);
    SORTIE_SDL(GameControllerGetAxis);
    SORTIE_SDL(GameControllerGetButton);
    SORTIE_SDL(GameControllerOpen);
    SORTIE_SDL(GameControllerUpdate);
    SORTIE_SDL(GetAudioDeviceStatus);
    SORTIE_SDL(GetNumAudioDevices);
    SORTIE_SDL(InitSubSystem);
    SORTIE_SDL(IsGameController);
    SORTIE_SDL(JoystickGetDeviceInstanceID);
    SORTIE_SDL(NumJoysticks);
    SORTIE_SDL(OpenAudioDevice);
    SORTIE_SDL(PauseAudioDevice);
    SORTIE_SDL(QuitSubSystem);
    SORTIE_SDL(SetHint);
    SORTIE_SDL(TLSCleanup);
#undef SORTIE_SDL
};

/// Loads it on the first call, from any thread.
const SdlLibrary& sdl();

} // namespace sortie
