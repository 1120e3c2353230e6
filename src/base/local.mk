libcore_la_SOURCES += src/base/cache.c src/base/cache.h src/base/error.c src/base/error.h \
	src/base/integer.h src/base/memory.c src/base/memory.h src/base/rational.h src/base/scope.h
