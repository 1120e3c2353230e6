tailprob_SOURCES += \
	src/cli/table/by_name.c \
	src/cli/table/by_number.c \
	src/cli/table/cells.c \
	src/cli/table/cells.h \
	src/cli/table/header.h \
	src/cli/table/intake.c \
	src/cli/table/intake.h \
	src/cli/table/layout.h \
	src/cli/table/numeral.c \
	src/cli/table/numeral.h \
	src/cli/table/row.c \
	src/cli/table/row.h \
	src/cli/table/source.c \
	src/cli/table/source.h \
	src/cli/table/stream.c \
	src/cli/table/stream.h \
	src/cli/table/survey.c \
	src/cli/table/survey.h \
	src/cli/table/table.c \
	src/cli/table/table.h
