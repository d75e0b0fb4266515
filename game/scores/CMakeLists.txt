sortie_library(sortie_scores USES sortie_files)
