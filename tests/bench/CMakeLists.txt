file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(sortie-bench ${sources})
target_link_libraries(sortie-bench PRIVATE
    Qt6::Widgets
    sortie_art
    sortie_catalog
    sortie_scramble
)
