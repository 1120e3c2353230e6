libcore_la_SOURCES += src/ball/ball.h src/ball/bound.h src/ball/bound.c src/ball/midpoint.h \
	src/ball/storage.c src/ball/convert.c src/ball/arithmetic.c src/ball/elementary.c \
	src/ball/demand.h src/ball/fixed.h src/ball/fixed.c src/ball/polynomial.h \
	src/ball/polynomial.c src/ball/log_table.h src/ball/log_table.c src/ball/tabulated.h \
	src/ball/tabulated.c src/ball/long_exp.h src/ball/long_exp.c
