sortie_library(sortie_flight USES sortie_rules Threads::Threads)
