sortie_library(sortie_editor_model MOC WITH tools USES sortie_export sortie_resources sortie_rules sortie_text Qt6::Gui)
