sortie_tests(real_keys_tests USES sortie_private_desktop sortie_files)
add_dependencies(real_keys_tests sortie)
target_compile_definitions(real_keys_tests PRIVATE SORTIE_PROGRAM="$<TARGET_FILE:sortie>")
