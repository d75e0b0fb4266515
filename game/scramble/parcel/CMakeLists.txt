sortie_library(sortie_parcel USES sortie_rules)
