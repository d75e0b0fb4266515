sortie_tests(flow_tests USES sortie_flow)
