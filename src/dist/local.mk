libcore_la_SOURCES += \
	src/dist/ask.c src/dist/catalog.c src/dist/cumulants.c \
	src/dist/density.c src/dist/dist.c src/dist/dist.h \
	src/dist/hypergeom/cells.c src/dist/hypergeom/cells.h src/dist/hypergeom/moments.c \
	src/dist/hypergeom/sum.c src/dist/hypergeom/sum.h src/dist/kinds/beta.c \
	src/dist/kinds/binomial.c src/dist/kinds/chisq.c src/dist/kinds/f.c \
	src/dist/kinds/gamma.c src/dist/kinds/hypergeom.c src/dist/kinds/negbinomial.c \
	src/dist/kinds/normal.c src/dist/kinds/poisson.c src/dist/kinds/t.c \
	src/dist/parameters.c src/dist/parts.h src/dist/power.c \
	src/dist/prefactor.c src/dist/property.c src/dist/reduce.c \
	src/dist/tail.c src/dist/text.c
