libcore_la_SOURCES += src/form/form.h
