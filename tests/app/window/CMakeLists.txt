sortie_tests(window_tests USES sortie_window SDL2::SDL2)
