quick_test_support = tests/quick/balls.c tests/quick/balls.h
check_PROGRAMS += tests/quick/arithmetic tests/quick/round
tests_quick_arithmetic_SOURCES = tests/quick/arithmetic.c $(quick_test_support)
tests_quick_round_SOURCES = tests/quick/round.c $(quick_test_support)
