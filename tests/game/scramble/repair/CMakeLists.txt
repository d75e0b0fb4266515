sortie_tests(repair_tests USES sortie_damage sortie_repair)
target_include_directories(repair_tests PRIVATE ${PROJECT_SOURCE_DIR})
