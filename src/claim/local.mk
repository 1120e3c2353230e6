libcore_la_SOURCES += src/claim/range.c src/claim/range.h src/claim/rounded.c src/claim/rounded.h \
	src/claim/verify.c
