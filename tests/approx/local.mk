check_PROGRAMS += tests/approx/figures tests/approx/formulas
tests_approx_figures_SOURCES = tests/approx/figures.c
tests_approx_formulas_SOURCES = tests/approx/formulas.c
