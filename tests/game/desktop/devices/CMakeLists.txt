sortie_tests(devices_tests USES sortie_devices)
