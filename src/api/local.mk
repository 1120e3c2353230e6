libcore_la_SOURCES += src/api/ask.c src/api/call.c src/api/call.h src/api/quantile.c \
	src/api/tail.c src/api/version.c
