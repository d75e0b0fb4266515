sortie_tests(cli_tests USES sortie_catalog sortie_files)
add_dependencies(cli_tests sortie-cli)
target_compile_definitions(cli_tests PRIVATE SORTIE_CLI="$<TARGET_FILE:sortie-cli>")
