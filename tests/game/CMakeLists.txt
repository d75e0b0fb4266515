sortie_tests(catalog_tests USES
    sortie_painter
    sortie_catalog
    sortie_files
    sortie_flow
    sortie_icon_shooter
    sortie_invaders
    sortie_scramble
    sortie_shoplifter
)
