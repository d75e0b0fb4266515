sortie_library(sortie_devices MOC USES sortie_flow Qt6::Widgets Qt6::DBus sortie_sdl)

if(QT_FEATURE_xcb)
    find_package(X11 REQUIRED)
    target_link_libraries(sortie_devices PRIVATE X11::X11 X11::xcb)
endif()
# Xlib's macros take names that Qt uses.
set_source_files_properties(x11_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
