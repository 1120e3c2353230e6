libcore_la_SOURCES += src/dist/dist.h
