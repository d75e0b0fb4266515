sortie_tests(view_tests USES sortie_view sortie_scramble)
