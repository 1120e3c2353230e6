libcore_la_SOURCES += src/solve/solve.h src/solve/root.c src/solve/equation.c src/solve/equation.h \
	src/solve/start.c src/solve/lead.c src/solve/newton.c src/solve/site.c src/solve/site.h \
	src/solve/quick_root.c src/solve/quick_root.h src/solve/quick_site.c src/solve/quick_site.h
