# One line for each game, naming its namespace and library, in the order of the chooser.
set(games
    scramble
    invaders
    shoplifter
    icon_shooter
)

sortie_add_folders(* */*)

list(TRANSFORM games PREPEND sortie_ OUTPUT_VARIABLE libraries)
sortie_library(sortie_catalog USES sortie_core)
target_link_libraries(sortie_catalog PRIVATE ${libraries})

list(TRANSFORM games REPLACE ".+" "SORTIE_GAME(\\0)")
list(JOIN games "\n" lines)
file(CONFIGURE OUTPUT include/games.inc CONTENT "${lines}\n")
