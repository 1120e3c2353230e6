tailprob_SOURCES += \
	src/cli/judge/audit.c \
	src/cli/judge/draw.c \
	src/cli/judge/draw.h \
	src/cli/judge/family.c \
	src/cli/judge/family.h \
	src/cli/judge/finding.c \
	src/cli/judge/finding.h \
	src/cli/judge/inspect.c \
	src/cli/judge/inspect.h \
	src/cli/judge/numerals.c \
	src/cli/judge/numerals.h \
	src/cli/judge/regime.c \
	src/cli/judge/regime.h \
	src/cli/judge/scatter.c \
	src/cli/judge/scatter.h \
	src/cli/judge/sheet.c \
	src/cli/judge/sheet.h \
	src/cli/judge/slips.c \
	src/cli/judge/slips.h \
	src/cli/judge/summary.c \
	src/cli/judge/summary.h \
	src/cli/judge/tally.c \
	src/cli/judge/tally.h \
	src/cli/judge/ulps.c \
	src/cli/judge/ulps.h \
	src/cli/judge/vectors.c \
	src/cli/judge/verify.c
