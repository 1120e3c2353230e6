tailprob_SOURCES += src/cli/compare/compare.c src/cli/compare/explain.c \
	src/cli/compare/methods.c src/cli/compare/methods.h src/cli/compare/points.c \
	src/cli/compare/points.h src/cli/compare/print.c \
	src/cli/compare/report.c src/cli/compare/report.h \
	src/cli/compare/study.c src/cli/compare/study.h src/cli/compare/sweep.c \
	src/cli/compare/sweep.h src/cli/compare/sweep_points.c src/cli/compare/sweep_sizes.c \
	src/cli/compare/within.c src/cli/compare/within.h

.PHONY: paris-plot
paris-plot: tailprob$(EXEEXT)
	./tailprob$(EXEEXT) compare beta 251528 241946 --le 1/2 \
		--methods laplace,normal,edgeworth1-2,edgeworth4,saddlepoint \
		--plot '$(srcdir)/docs/paris-error.svg' >/dev/null
