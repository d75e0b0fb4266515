find_package(SDL2 CONFIG REQUIRED)

sortie_library(sortie_devices MOC USES sortie_flow Qt6::Gui SDL2::SDL2)
