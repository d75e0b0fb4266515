sortie_tests(host_tests USES sortie_host)
