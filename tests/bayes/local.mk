check_PROGRAMS += tests/bayes/quadrature
bayes_common = tests/bayes/common.c tests/bayes/common.h
tests_bayes_quadrature_SOURCES = tests/bayes/quadrature.c $(bayes_common)
