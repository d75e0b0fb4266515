sortie_library(sortie_level USES sortie_core)
