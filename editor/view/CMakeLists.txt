sortie_library(sortie_editor_view MOC USES sortie_editor_model sortie_painter sortie_files Qt6::Widgets)
