sortie_tests(program_tests)
add_dependencies(program_tests sortie sortie-cli)
target_include_directories(program_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(program_tests PRIVATE
    SORTIE_PROGRAM="$<TARGET_FILE:sortie>"
    SORTIE_CLI="$<TARGET_FILE:sortie-cli>"
    SORTIE_VERSION="${PROJECT_VERSION}"
)
