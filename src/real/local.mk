libcore_la_SOURCES += src/real/algebraic.c src/real/arithmetic.c src/real/binary.c \
	src/real/compare.c src/real/decimal.c src/real/elementary.c src/real/enclosure.c \
	src/real/enclosure.h src/real/exact.c src/real/formula.c src/real/formula.h \
	src/real/functions.c src/real/ieee.c src/real/loop.c src/real/object.h src/real/pool.c \
	src/real/real.c src/real/real.h src/real/rest.c src/real/rest.h src/real/round.c \
	src/real/round.h src/real/spell.c src/real/text.c src/real/text.h
