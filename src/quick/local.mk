libcore_la_SOURCES += \
	src/quick/arithmetic.c src/quick/centre.c src/quick/convert.c src/quick/convert.h \
	src/quick/elementary.h src/quick/fraction.c src/quick/methods.h src/quick/pair.h \
	src/quick/prefactor.c src/quick/quick.h src/quick/round.c src/quick/series.c \
	src/quick/span.h src/quick/special.h src/quick/tables.c src/quick/tables.h \
	src/quick/tail.c src/quick/tiny.c
EXTRA_DIST += src/quick/tables.py
# Vectors only slow down arithmetic on pairs.
AM_CFLAGS += -fno-tree-vectorize -fno-tree-slp-vectorize
