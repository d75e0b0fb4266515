sortie_library(sortie_editor_view MOC USES sortie_editor_model sortie_export sortie_flight Qt6::Widgets)
