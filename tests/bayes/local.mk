check_PROGRAMS += tests/bayes/bounds tests/bayes/difference tests/bayes/model \
	tests/bayes/quadrature tests/bayes/shortest
bayes_common = tests/bayes/common.c tests/bayes/common.h
tests_bayes_bounds_SOURCES = tests/bayes/bounds.c $(bayes_common)
tests_bayes_difference_SOURCES = tests/bayes/difference.c $(bayes_common)
tests_bayes_model_SOURCES = tests/bayes/model.c $(bayes_common)
tests_bayes_quadrature_SOURCES = tests/bayes/quadrature.c $(bayes_common)
tests_bayes_shortest_SOURCES = tests/bayes/shortest.c $(bayes_common)
