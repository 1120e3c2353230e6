libcore_la_SOURCES += src/kernel/anchored.c src/kernel/choose.c src/kernel/exact.c \
	src/kernel/exact.h src/kernel/finite.c src/kernel/finite.h src/kernel/fraction.c \
	src/kernel/kernel.c src/kernel/kernel.h src/kernel/method.c src/kernel/method.h \
	src/kernel/nearby.c src/kernel/nearby.h src/kernel/series.c \
	src/kernel/side.c src/kernel/side.h src/kernel/tiny.c src/kernel/tiny.h
