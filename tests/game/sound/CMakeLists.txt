sortie_tests(sound_tests USES sortie_sound)
