check_PROGRAMS += tests/compare/compare tests/compare/plot
tests_compare_compare_SOURCES = tests/compare/compare.c
tests_compare_compare_LDADD = $(LDADD) -ljansson
tests_compare_plot_SOURCES = tests/compare/plot.c src/cli/plot/scale.c src/cli/plot/svg.c \
	src/cli/plot/text.c
tests_compare_plot_LDADD = $(LDADD) -ljansson
