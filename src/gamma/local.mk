libcore_la_SOURCES += src/gamma/gamma.h
