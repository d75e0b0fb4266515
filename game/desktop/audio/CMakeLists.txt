sortie_library(sortie_audio USES sortie_flow Qt6::Core SDL2::SDL2)
