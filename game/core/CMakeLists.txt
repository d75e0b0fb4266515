sortie_library(sortie_core)
