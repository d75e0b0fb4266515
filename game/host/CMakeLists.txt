sortie_library(sortie_host MOC USES sortie_art sortie_devices sortie_sound Qt6::Widgets)
