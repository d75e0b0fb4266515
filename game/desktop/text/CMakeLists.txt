sortie_library(sortie_text USES sortie_core Qt6::Core)
