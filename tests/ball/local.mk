check_PROGRAMS += tests/ball/bound tests/ball/ball tests/ball/aimed
tests_ball_bound_SOURCES = tests/ball/bound.c
tests_ball_ball_SOURCES = tests/ball/ball.c
tests_ball_aimed_SOURCES = tests/ball/aimed.c
