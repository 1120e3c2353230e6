libcore_la_SOURCES += src/real/enclosure.h src/real/real.h
