libcore_la_SOURCES += src/ball/ball.h src/ball/bound.h src/ball/bound.c src/ball/midpoint.h \
	src/ball/storage.c src/ball/convert.c src/ball/arithmetic.c src/ball/elementary.c
