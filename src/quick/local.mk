libcore_la_SOURCES += src/quick/quick.h
