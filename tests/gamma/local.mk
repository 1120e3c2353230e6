check_PROGRAMS += tests/gamma/gamma
tests_gamma_gamma_SOURCES = tests/gamma/gamma.c
