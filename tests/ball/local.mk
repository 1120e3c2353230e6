check_PROGRAMS += tests/ball/bound tests/ball/ball
tests_ball_bound_SOURCES = tests/ball/bound.c
tests_ball_ball_SOURCES = tests/ball/ball.c
