sortie_library(sortie_audio USES sortie_flow Qt6::Core sortie_sdl)
