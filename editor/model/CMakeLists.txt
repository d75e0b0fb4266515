sortie_library(sortie_editor_model MOC WITH tools USES sortie_level sortie_text Qt6::Gui)
