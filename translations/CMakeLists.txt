set(catalogues sortie_ja.ts)

sortie_library(sortie_translations USES Qt6::Core)
qt_add_lrelease(sortie_translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(sortie_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Without the headers, lupdate would record "Canvas" where the program asks for "sortie::Canvas".
set(arguments -extensions cpp,h app editor game -I. -tr-function-alias translate+=phrase -locations none -no-obsolete)

list(TRANSFORM catalogues PREPEND translations/)
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${arguments} -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM
)
# For the test that the catalogues are complete.
set_target_properties(update_translations PROPERTIES LUPDATE_ARGUMENTS "${arguments}")
