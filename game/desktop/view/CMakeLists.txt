sortie_library(sortie_view MOC USES sortie_painter sortie_devices sortie_audio Qt6::Widgets)
