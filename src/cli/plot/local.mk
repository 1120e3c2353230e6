tailprob_SOURCES += src/cli/plot/plot.c src/cli/plot/plot.h src/cli/plot/scale.c \
	src/cli/plot/scale.h src/cli/plot/svg.c src/cli/plot/svg.h src/cli/plot/text.c \
	src/cli/plot/text.h
