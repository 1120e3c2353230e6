tailprob_SOURCES += src/cli/plot/plot.h
