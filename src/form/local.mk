libcore_la_SOURCES += src/form/form.c src/form/form.h src/form/normal_tail.c src/form/sigma.c \
	src/form/words.c src/form/words.h
