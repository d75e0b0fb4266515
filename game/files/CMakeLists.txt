sortie_library(sortie_files USES sortie_level sortie_catalog Qt6::Core)
