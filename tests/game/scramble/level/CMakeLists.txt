sortie_tests(level_tests USES sortie_rules sortie_text)
