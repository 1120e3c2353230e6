check_PROGRAMS += tests/quantile/root tests/quantile/bounds tests/quantile/count tests/quantile/known
tests_quantile_root_SOURCES = tests/quantile/root.c tests/quantile/question.c tests/quantile/question.h
tests_quantile_bounds_SOURCES = tests/quantile/bounds.c tests/quantile/question.c
tests_quantile_count_SOURCES = tests/quantile/count.c
tests_quantile_known_SOURCES = tests/quantile/known.c
