sortie_tests(level_tests USES sortie_level sortie_text)
