libcore_la_SOURCES += src/number/number.h
