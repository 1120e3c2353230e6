quick_balls = tests/quick/balls.c tests/quick/balls.h
quick_truth = tests/quick/truth.c tests/quick/truth.h
check_PROGRAMS += tests/quick/tables tests/quick/arithmetic tests/quick/round tests/quick/tail \
	tests/quick/hard tests/quick/span tests/quick/methods
tests_quick_span_SOURCES = tests/quick/span.c $(quick_balls)
tests_quick_methods_SOURCES = tests/quick/methods.c $(quick_balls) $(quick_truth)
tests_quick_tables_SOURCES = tests/quick/tables.c
tests_quick_arithmetic_SOURCES = tests/quick/arithmetic.c $(quick_balls)
tests_quick_round_SOURCES = tests/quick/round.c $(quick_balls)
tests_quick_tail_SOURCES = tests/quick/tail.c $(quick_balls) $(quick_truth)
tests_quick_hard_SOURCES = tests/quick/hard.c $(quick_truth)
TESTS += tests/quick/flags.sh
EXTRA_DIST += tests/quick/flags.sh
