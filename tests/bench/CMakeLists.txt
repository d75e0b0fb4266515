add_executable(sortie-bench)
sortie_sources(sortie-bench)
target_link_libraries(sortie-bench PRIVATE
    Qt6::Widgets
    sortie_painter
    sortie_catalog
    sortie_editor_check
    sortie_editor_sets
    sortie_export
    sortie_editor_view
    sortie_flight
    sortie_flown
    sortie_view
    sortie_icon_shooter
    sortie_invaders
    sortie_generator
    sortie_playtest
    sortie_damage
    sortie_repair
    sortie_scramble
    sortie_window
    sortie_shoplifter
)
target_include_directories(sortie-bench PRIVATE ${PROJECT_SOURCE_DIR})
