sortie_tests(art_tests USES sortie_art)
