sortie_tests(painter_tests USES sortie_painter)
