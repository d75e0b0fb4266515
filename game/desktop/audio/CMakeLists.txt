sortie_library(sortie_audio USES sortie_flow sortie_resources Qt6::Multimedia)
