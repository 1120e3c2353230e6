libcore_la_SOURCES += src/real/algebraic.c src/real/elementary.c src/real/enclosure.c \
	src/real/enclosure.h src/real/real.h src/real/rest.c src/real/rest.h
