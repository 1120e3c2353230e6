libcore_la_SOURCES += \
	src/quick/arithmetic.c src/quick/convert.c src/quick/convert.h src/quick/elementary.h \
	src/quick/pair.h src/quick/quick.h src/quick/round.c src/quick/span.h \
	src/quick/tables.c src/quick/tables.h
EXTRA_DIST += src/quick/tables.py
# GCC 12's vectoriser fuses products into sums in spite of -ffp-contract=off, which breaks exact sums.
AM_CFLAGS += -fno-tree-vectorize -fno-tree-slp-vectorize
