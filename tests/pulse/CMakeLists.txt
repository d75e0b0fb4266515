sortie_library(sortie_private_pulse USES Qt6::Core)
