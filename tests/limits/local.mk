check_PROGRAMS += tests/limits/edges tests/limits/plots tests/limits/locale tests/limits/tour
tests_limits_edges_SOURCES = tests/limits/edges.c
tests_limits_plots_SOURCES = tests/limits/plots.c
tests_limits_locale_SOURCES = tests/limits/locale.c
tests_limits_tour_SOURCES = tests/limits/tour.c
