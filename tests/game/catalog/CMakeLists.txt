sortie_tests(catalog_tests USES
    sortie_art
    sortie_catalog
    sortie_files
    sortie_icon_shooter
    sortie_invaders
    sortie_scramble
    sortie_shoplifter
)
