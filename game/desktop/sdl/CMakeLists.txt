sortie_library(sortie_sdl USES Qt6::Core)
target_include_directories(sortie_sdl SYSTEM PUBLIC $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
