sortie_library(sortie_editor_view MOC USES sortie_editor_model sortie_export Qt6::Widgets)
