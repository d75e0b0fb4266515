sortie_library(sortie_translations USES Qt6::Core)
qt_add_translations(sortie_translations TS_FILES sortie_ja.ts RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)
