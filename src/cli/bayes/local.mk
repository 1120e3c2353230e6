tailprob_SOURCES += \
	src/cli/bayes/difference.c \
	src/cli/bayes/digest.c \
	src/cli/bayes/digest.h \
	src/cli/bayes/findings.c \
	src/cli/bayes/findings.h \
	src/cli/bayes/picture.c \
	src/cli/bayes/picture.h \
	src/cli/bayes/posterior.c \
	src/cli/bayes/rows.c \
	src/cli/bayes/rows.h \
	src/cli/bayes/study.c \
	src/cli/bayes/study.h \
	src/cli/bayes/wording.c \
	src/cli/bayes/wording.h
