check_PROGRAMS += tests/gamma/gamma tests/gamma/parts tests/gamma/methods
tests_gamma_gamma_SOURCES = tests/gamma/gamma.c
tests_gamma_parts_SOURCES = tests/gamma/parts.c
tests_gamma_methods_SOURCES = tests/gamma/methods.c
