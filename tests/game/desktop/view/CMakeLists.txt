sortie_tests(view_tests USES sortie_view)
