quick_test_support = tests/quick/balls.c tests/quick/balls.h
check_PROGRAMS += tests/quick/arithmetic tests/quick/round
tests_quick_arithmetic_SOURCES = tests/quick/arithmetic.c $(quick_test_support)
tests_quick_round_SOURCES = tests/quick/round.c $(quick_test_support)
check_PROGRAMS += tests/quick/tail
tests_quick_tail_SOURCES = tests/quick/tail.c tests/quick/truth.c tests/quick/truth.h \
	$(quick_test_support)
check_PROGRAMS += tests/quick/tables
tests_quick_tables_SOURCES = tests/quick/tables.c tests/quick/balls.h
