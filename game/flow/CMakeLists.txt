sortie_library(sortie_flow USES sortie_core)
