sortie_library(sortie_dialogs MOC USES sortie_editor_storage sortie_generator sortie_settings)

file(GLOB guide CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/first-level*.md ${PROJECT_SOURCE_DIR}/docs/images/first-level*)
qt_add_resources(sortie_dialogs guide PREFIX /docs BASE ${PROJECT_SOURCE_DIR}/docs FILES ${guide})
