sortie_library(sortie_flown USES sortie_rules)
