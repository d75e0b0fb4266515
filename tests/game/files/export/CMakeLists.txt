sortie_tests(export_tests USES sortie_export sortie_page)
