sortie_library(sortie_flight USES sortie_scramble Threads::Threads)
