libcore_la_SOURCES += src/gamma/gamma.h src/gamma/parts.h src/gamma/bernoulli.h \
	src/gamma/bernoulli.c src/gamma/deficit.c src/gamma/factors.c src/gamma/hurwitz.h \
	src/gamma/hurwitz.c src/gamma/logarithm.c src/gamma/prefactor.c src/gamma/product.h \
	src/gamma/rising.c src/gamma/series.h src/gamma/series.c src/gamma/shapes.h src/gamma/shapes.c \
	src/gamma/stirling.c src/gamma/taylor.c
