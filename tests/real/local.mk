check_PROGRAMS += tests/real/enclosure
tests_real_enclosure_SOURCES = tests/real/enclosure.c
check_PROGRAMS += tests/real/formula
tests_real_formula_SOURCES = tests/real/formula.c
check_PROGRAMS += tests/real/grammar
tests_real_grammar_SOURCES = tests/real/grammar.c
check_PROGRAMS += tests/real/rounding
tests_real_rounding_SOURCES = tests/real/rounding.c
