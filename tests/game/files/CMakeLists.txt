sortie_tests(files_tests USES sortie_files sortie_text)
