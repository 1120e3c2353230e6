libcore_la_SOURCES += src/sum/fusion.c src/sum/fusion.h src/sum/matrix.c src/sum/matrix.h \
	src/sum/poly.c src/sum/poly.h src/sum/recurrence.c src/sum/recurrence.h \
	src/sum/rough.c src/sum/rough.h src/sum/splitting.c src/sum/splitting.h \
	src/sum/stepper.c src/sum/stepper.h src/sum/wide.h
