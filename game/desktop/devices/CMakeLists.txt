sortie_library(sortie_devices MOC USES sortie_flow Qt6::Gui)

find_package(SDL2 CONFIG QUIET)
if(SDL2_FOUND)
    target_link_libraries(sortie_devices PUBLIC SDL2::SDL2)
    target_compile_definitions(sortie_devices PUBLIC SORTIE_CONTROLLERS)
else()
    message(STATUS "SDL2 was not found: building without game controllers")
endif()
