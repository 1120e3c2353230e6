check_PROGRAMS += tests/gamma/gamma tests/gamma/parts
tests_gamma_gamma_SOURCES = tests/gamma/gamma.c
tests_gamma_parts_SOURCES = tests/gamma/parts.c
