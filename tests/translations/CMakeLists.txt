sortie_tests(translation_tests USES sortie_window)
target_include_directories(translation_tests PRIVATE ${PROJECT_SOURCE_DIR})

get_target_property(arguments update_translations LUPDATE_ARGUMENTS)
list(JOIN arguments " " arguments)
target_compile_definitions(translation_tests PRIVATE
    SORTIE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
    SORTIE_LUPDATE_ARGUMENTS="${arguments}"
)
