sortie_tests(scores_tests USES sortie_scores)
