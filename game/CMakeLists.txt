# One line for each game, naming its folder, in the order of the chooser.
set(SORTIE_GAMES
    scramble
)

sortie_add_folders(*)
