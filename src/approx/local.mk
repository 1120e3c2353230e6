libcore_la_SOURCES += src/approx/catalog.c src/approx/chernoff.c src/approx/comparison.c \
	src/approx/edgeworth.c src/approx/families.c src/approx/integral.c src/approx/laplace.c \
	src/approx/method.h src/approx/mills.c src/approx/mills.h src/approx/miss.c \
	src/approx/normal.c src/approx/saddlepoint.c src/approx/series.c src/approx/series.h \
	src/approx/tilt.c src/approx/tilt.h src/approx/wilson_hilferty.c
