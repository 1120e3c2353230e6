libcore_la_SOURCES += src/quantile/quantile.c src/quantile/count.c src/quantile/count.h \
	src/quantile/guess.c
