sortie_library(sortie_test_support USES sortie_level Qt6::Test Qt6::Widgets)
target_compile_definitions(sortie_test_support PUBLIC SORTIE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
