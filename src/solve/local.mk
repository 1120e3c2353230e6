libcore_la_SOURCES += src/solve/solve.h
