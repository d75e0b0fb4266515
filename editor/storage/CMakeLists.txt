sortie_library(sortie_editor_storage MOC USES sortie_editor_view sortie_export Qt6::Widgets)
