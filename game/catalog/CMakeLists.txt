list(TRANSFORM SORTIE_GAMES PREPEND sortie_ OUTPUT_VARIABLE libraries)
sortie_library(sortie_catalog USES sortie_core)
target_link_libraries(sortie_catalog PRIVATE ${libraries})

list(TRANSFORM SORTIE_GAMES REPLACE ".+" "SORTIE_GAME(\\0)" OUTPUT_VARIABLE lines)
list(JOIN lines "\n" lines)
file(CONFIGURE OUTPUT games.inc CONTENT "${lines}\n")
target_include_directories(sortie_catalog PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
