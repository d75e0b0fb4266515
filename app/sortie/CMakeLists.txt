add_executable(sortie WIN32 main.cpp)
target_compile_definitions(sortie PRIVATE SORTIE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sortie PRIVATE sortie_window)
install(TARGETS sortie)
