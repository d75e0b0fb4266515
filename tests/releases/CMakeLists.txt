sortie_tests(release_tests USES sortie_window)
