libcore_la_SOURCES += src/number/algebra.c src/number/explain.c src/number/figure.c \
	src/number/literal.c src/number/number.c src/number/number.h src/number/parse.c \
	src/number/reader.h src/number/size.c
