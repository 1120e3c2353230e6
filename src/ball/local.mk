libcore_la_SOURCES += src/ball/ball.h src/ball/bound.h
