add_executable(sortie-cli)
sortie_sources(sortie-cli)
target_compile_definitions(sortie-cli PRIVATE SORTIE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sortie-cli PRIVATE
    sortie_catalog
    sortie_export
    sortie_files
    sortie_flight
    sortie_generator
    sortie_page
    sortie_playtest
    sortie_repair
    sortie_translations
)
install(TARGETS sortie-cli)
