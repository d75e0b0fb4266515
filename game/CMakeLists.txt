# One line for each game, naming its folder, in the order of the chooser.
set(SORTIE_GAMES
    scramble
    invaders
    shoplifter
    icon_shooter
)

sortie_add_folders(*)
