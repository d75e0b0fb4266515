sortie_library(sortie_editor_view MOC USES sortie_editor_model sortie_art sortie_files Qt6::Widgets)
