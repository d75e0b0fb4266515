sortie_library(sortie_test_browser USES Qt6::Gui)
