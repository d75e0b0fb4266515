sortie_library(sortie_sound USES sortie_core sortie_resources Qt6::Multimedia)
